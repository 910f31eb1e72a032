package src2mc.core.sound;

import java.util.ArrayList;
import java.util.List;
import src2mc.core.logic.Logic;
import src2mc.core.logic.sound.Scape;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Vec3;
import src2mc.core.table.Sounds;

/** Plays the current soundscape of one placed map, and fades out those before it. */
final class Ambience {
    /** The seconds in which a loop's volume goes from 0 to 1. A quieter one is there sooner, as in Source. */
    private static final double FADE = 3;

    private static final double RING = 36 / Vec3.UNITS_PER_BLOCK;

    /** Loops that agree in all this are one and the same. {@code place} is null for no direction. */
    private record Identity(String wave, int pitch, Vec3 place) {}

    private static final class Bed {
        Identity identity;
        Playback playback;
        double target;
    }

    private static final class Chance {
        Score.Line line;
        double wait;
    }

    private final Band band;
    private final List<Bed> beds = new ArrayList<>();
    private final List<Chance> chances = new ArrayList<>();

    Ambience(Band band) {
        this.band = band;
    }

    void play(Scape scape) {
        fadeOut();
        for (Score.Line line : Score.of(band, scape)) {
            if (line.layer().every() == null) {
                lay(line);
            } else {
                Chance chance = new Chance();
                chance.line = line;
                chance.wait = draw(line.layer().every()) / 2;
                chances.add(chance);
            }
        }
    }

    void fadeOut() {
        beds.forEach(bed -> bed.target = 0);
        chances.clear();
    }

    private void lay(Score.Line line) {
        Sound sound = sound(line);
        Vec3 place = line.place() instanceof Sounds.Place.Fixed(Vec3 origin) ? band.inWorld(origin) : null;
        Identity identity = new Identity(sound.name(), (int) sound.pitch(), place);
        Bed bed = beds.stream()
                .filter(old -> old.target == 0 && old.identity.equals(identity) && !old.playback.isOver())
                .findFirst()
                .orElseGet(() -> begin(sound, identity));
        bed.target = sound.volume();
    }

    private Bed begin(Sound sound, Identity identity) {
        Bed bed = new Bed();
        bed.identity = identity;
        bed.playback = band.mixer().start(band.take(sound, Speakers.Category.AMBIENT), identity.place);
        bed.playback.setVolume(0);
        beds.add(bed);
        return bed;
    }

    void tick(Vec3 ear) {
        for (Bed bed : beds) {
            double volume = bed.playback.volume();
            double most = Logic.STEP / FADE;
            bed.playback.setVolume(Math.clamp(bed.target, volume - most, volume + most));
            if (bed.target <= 0 && bed.playback.volume() <= 0) {
                bed.playback.stop();
            }
        }
        beds.removeIf(bed -> bed.playback.isOver());
        for (Chance chance : chances) {
            chance.wait -= Logic.STEP;
            if (chance.wait <= 0) {
                chance.wait = draw(chance.line.layer().every());
                Take take = band.take(sound(chance.line), Speakers.Category.AMBIENT);
                band.mixer().start(take.once(), place(chance.line.place(), ear));
            }
        }
    }

    private Vec3 place(Sounds.Place place, Vec3 ear) {
        if (place instanceof Sounds.Place.AroundListener) {
            double angle = band.dice().between(0, Math.TAU);
            return ear.plus(new Vec3(Math.cos(angle), 0, Math.sin(angle)).times(RING));
        }
        return place instanceof Sounds.Place.Fixed(Vec3 origin) ? band.inWorld(origin) : null;
    }

    private Sound sound(Score.Line line) {
        Sounds.Layer layer = line.layer();
        return Sound.of(Take.pick(layer.waves(), band.dice()))
                .atLevel(draw(layer.level()))
                .atVolume(line.volume() * draw(layer.volume()))
                .atPitch(draw(layer.pitch()));
    }

    private double draw(float[] range) {
        return Take.draw(range, band.dice());
    }

    void stop() {
        beds.forEach(bed -> bed.playback.stop());
        beds.clear();
        chances.clear();
    }
}

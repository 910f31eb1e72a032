package src2mc.core.sound;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import src2mc.core.logic.sound.Hushed;
import src2mc.core.logic.sound.Played;
import src2mc.core.logic.sound.Sound;
import src2mc.core.logic.sound.Sounding;
import src2mc.core.logic.sound.Spot;
import src2mc.core.net.Cue;
import src2mc.core.net.Fact;
import src2mc.core.net.Mirror;
import src2mc.core.space.Pose;

/** What the entities of one placed map play. */
final class EntitySounds {
    private static final int MOST_PASSING = 256;

    /** It tells one playing of a lasting sound from the next. */
    private record Start(int entity, String name, double since) {}

    private static final class Followed {
        final int entity;
        final String name;
        final Playback playback;
        Spot spot;

        Followed(int entity, String name, Playback playback, Spot spot) {
            this.entity = entity;
            this.name = name;
            this.playback = playback;
            this.spot = spot;
        }
    }

    private final Band band;
    private final List<Followed> passing = new ArrayList<>();
    private final Map<Integer, Map<Start, Followed>> lasting = new HashMap<>();

    EntitySounds(Band band) {
        this.band = band;
    }

    void hear(Cue cue) {
        if (cue instanceof Played(int entity, Sound sound, Spot spot)) {
            if (passing.size() >= MOST_PASSING) {
                passing.removeFirst().playback.stop();
            }
            passing.add(start(entity, sound, spot, Speakers.Category.EFFECT));
        } else if (cue instanceof Hushed(int entity, String name)) {
            passing.stream()
                    .filter(sound -> sound.entity == entity && sound.name.equals(name))
                    .forEach(sound -> sound.playback.stop());
        }
    }

    /** The entities that have a lasting sound. */
    Set<Integer> entities() {
        return lasting.keySet();
    }

    /** Brings one entity's lasting sounds in line with its facts at a time of the map's. */
    void update(int entity, List<Fact> facts, double now) {
        Map<Start, Followed> before = Objects.requireNonNullElse(lasting.remove(entity), new HashMap<>());
        for (Fact fact : facts) {
            if (fact instanceof Sounding(Sound sound, double since, Spot spot)) {
                Start start = new Start(entity, sound.name(), since);
                Followed followed = before.remove(start);
                if (followed == null) {
                    followed = start(entity, sound, spot, Speakers.Category.AMBIENT);
                    followed.playback.pass(Math.max(0, now - since));
                }
                followed.spot = spot;
                retune(followed.playback, sound);
                Followed twin = lasting.computeIfAbsent(entity, absent -> new HashMap<>())
                        .put(start, followed);
                if (twin != null) {
                    twin.playback.stop();
                }
            }
        }
        before.values().forEach(sound -> sound.playback.stop());
    }

    private static void retune(Playback playback, Sound sound) {
        if (sound.isVolumeForced()) {
            playback.setVolume(sound.volume());
        }
        if (sound.isPitchForced()) {
            playback.setPitch(sound.pitch());
        }
    }

    private Followed start(int entity, Sound sound, Spot spot, Speakers.Category category) {
        Take take = band.take(sound, category);
        if (take.isExclusive()) {
            Stream.concat(passing.stream(), lasting.getOrDefault(entity, Map.of()).values().stream())
                    .filter(other -> other.entity == entity
                            && other.playback.take().channel().equals(take.channel()))
                    .forEach(other -> other.playback.stop());
        }
        return new Followed(entity, sound.name(), band.mixer().start(take, band.inWorld(spot.place())), spot);
    }

    /** Moves each sound with its entity. Those that are heard everywhere are heard only by one who is in the map. */
    void follow(Mirror mirror, boolean isInside) {
        passing.removeIf(sound -> sound.playback.isOver());
        forEach(sound -> {
            Spot spot = sound.spot;
            Pose pose = spot.carrier() < 0 ? null : mirror.pose(spot.carrier(), 1);
            if (pose != null) {
                sound.spot = new Spot(spot.carrier(), spot.offset(), pose.apply(spot.offset()));
            }
            sound.playback.setPlace(band.inWorld(sound.spot.place()));
            sound.playback.setMuted(!isInside && sound.playback.take().level() == 0);
        });
    }

    /** Ends what no fact stands for, since the map that would end it is gone. */
    void hush() {
        passing.forEach(sound -> sound.playback.stop());
    }

    void stop() {
        forEach(sound -> sound.playback.stop());
        passing.clear();
        lasting.clear();
    }

    private void forEach(Consumer<Followed> action) {
        passing.forEach(action);
        lasting.values().forEach(sounds -> sounds.values().forEach(action));
    }
}

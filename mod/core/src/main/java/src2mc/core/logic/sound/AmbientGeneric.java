package src2mc.core.logic.sound;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.net.Fact;
import src2mc.core.table.Sounds;

/** {@code ambient_generic}: a sound that the logic switches, fades and bends. */
final class AmbientGeneric extends Entity {
    private static final int EVERYWHERE = 1;
    private static final int STARTS_SILENT = 16;
    private static final int NOT_LOOPED = 32;
    private static final String RAMP = "ramp";

    private transient Modulation modulation;
    private Entity speaker;
    /** Where the speaker was when the sound began, or null if this is its own. */
    private Spot spot;

    private Loop playing;
    /** Source's idea of whether it plays. Only the flags decide it, so it may differ from what is heard. */
    private boolean isActive;

    private double volume;
    private double volumeRate;
    private double pitch;
    private double pitchRate;
    private int toggles;
    private int beats;
    private double swing;

    AmbientGeneric(Birth birth) {
        super(birth);
    }

    @Override
    protected void spawn() {
        if (!keys.has("message")) {
            remove();
        }
    }

    @Override
    protected void activate() {
        speaker = keys.has("sourceentityname") ? logic.first(keys.text("sourceentityname")) : null;
        rewind();
        isActive = !hasFlag(STARTS_SILENT) && !hasFlag(NOT_LOOPED);
        if (isActive) {
            if (volume > 0) {
                begin(sound().atVolume(volume / 100).atPitch(pitch));
            }
            ramp();
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "playsound" -> in -> toggleIf(!isActive);
            case "stopsound" -> in -> toggleIf(isActive);
            case "togglesound" -> in -> toggleIf(true);
            case "volume" -> in -> setVolume(Math.clamp(Math.round(in.number() * 10), 0, 100));
            case "pitch" -> in -> setPitch(Math.clamp(in.integer(), 0, Modulation.HIGHEST_PITCH));
            case "fadein" -> in -> fade(Modulation.fadeOver(in.integer()));
            case "fadeout" -> in -> fade(-Modulation.fadeOver(in.integer()));
            default -> super.input(input);
        };
    }

    private void toggleIf(boolean isWanted) {
        if (!isWanted) {
            return;
        }
        Modulation keyed = modulation();
        if (!isActive) {
            isActive = !hasFlag(NOT_LOOPED);
            rewind();
            begin(sound().suggesting(volume / 100, pitch));
        } else if (keyed.spinSteps() > 0) {
            toggles = Math.min(toggles, keyed.spinSteps()) + 1;
            pitchRate = keyed.spinUp();
        } else {
            isActive = false;
            volumeRate = -keyed.fadeOut();
            pitchRate = -keyed.spinDown();
            if (volumeRate == 0 && pitchRate == 0) {
                end();
                return;
            }
        }
        ramp();
    }

    private void rewind() {
        Modulation keyed = modulation();
        toggles = 1;
        beats = 0;
        swing = 0;
        volumeRate = keyed.fadeIn();
        pitchRate = keyed.spinUp();
        volume = volumeRate > 0 ? keyed.firstVolume() : keyed.volume();
        pitch = pitchRate > 0 && keyed.firstPitch() > 0 ? keyed.firstPitch() : keyed.pitch();
    }

    private void setVolume(double next) {
        volume = next;
        retune(heard().atVolume(volume / 100));
    }

    private void setPitch(double next) {
        pitch = next;
        retune(heard().atPitch(pitch));
    }

    private void fade(double rate) {
        volumeRate = rate;
        ramp();
    }

    private void ramp() {
        if (isChanging()) {
            after(Modulation.BEAT / 2, RAMP);
        }
    }

    private boolean isChanging() {
        return volumeRate != 0 || pitchRate != 0 || modulation().wobble().isOn();
    }

    @Override
    protected void timer(String timer) {
        Modulation keyed = modulation();
        boolean isRising = volumeRate > 0 && volume < keyed.volume();
        Sound next = heard();
        if (!slide(keyed)) {
            end();
            return;
        }
        Modulation.Wobble wobble = keyed.wobble();
        if (wobble.isOn()) {
            swing = wobble.swing(++beats, swing, logic.dice());
        }
        next = next.atVolume(Math.clamp(volume + swing * wobble.volumeDepth(), 0, 100) / 100);
        if (keyed.spinUp() + keyed.spinDown() + wobble.pitchDepth() > 0) {
            next = next.atPitch(Math.clamp(pitch + swing * wobble.pitchDepth(), 1, Modulation.HIGHEST_PITCH));
        }
        if (playing != null) {
            playing = new Loop(next, playing.since());
            changed();
        } else if (isRising) {
            begin(next);
        }
        if (isChanging() && playing != null) {
            after(Modulation.BEAT, RAMP);
        }
    }

    /** Moves the volume and pitch by a beat, and says whether both are still above where they start. */
    private boolean slide(Modulation keyed) {
        volume += volumeRate;
        pitch += pitchRate;
        if (volumeRate > 0 && volume >= keyed.volume()) {
            volume = keyed.volume();
            volumeRate = 0;
        }
        if (pitchRate > 0 && pitch >= keyed.pitchAfter(toggles)) {
            pitch = keyed.pitchAfter(toggles);
            pitchRate = 0;
        }
        if (volumeRate < 0 && volume < keyed.firstVolume()) {
            volume = keyed.firstVolume();
            return false;
        }
        return pitchRate >= 0 || pitch >= keyed.firstPitch();
    }

    /** As in Source, changing a sound that does not play starts it. */
    private void retune(Sound next) {
        if (isHeard()) {
            playing = new Loop(next, playing.since());
            changed();
        } else if (next.volume() > 0) {
            begin(next);
        }
    }

    private boolean isHeard() {
        if (playing == null) {
            return false;
        }
        Sounds sounds = Emitter.sounds(logic);
        Sound sound = playing.sound();
        double played = (logic.time() - playing.since()) * sound.pitch() / 100;
        return sounds.loops(sound.name()) || played < sounds.seconds(sound.name());
    }

    private Sound heard() {
        return isHeard() ? playing.sound() : sound().suggesting(volume / 100, pitch);
    }

    private Sound sound() {
        return Sound.of(keys.text("message")).atLevel(hasFlag(EVERYWHERE) ? 0 : Falloff.levelOf(keys.number("radius")));
    }

    private void begin(Sound sound) {
        Entity source = speaker == null ? this : speaker;
        if (!source.isRemoved()) {
            playing = Emitter.start(source, sound);
            spot = speaker == null ? null : Spot.of(speaker);
            changed();
        }
    }

    private void end() {
        playing = null;
        volumeRate = 0;
        pitchRate = 0;
        cancel(RAMP);
        changed();
    }

    private Modulation modulation() {
        if (modulation == null) {
            modulation = Modulation.of(keys);
        }
        return modulation;
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        modulation = null;
    }

    @Override
    protected void describe(Consumer<Fact> facts) {
        super.describe(facts);
        if (playing != null) {
            facts.accept(new Sounding(playing.sound(), playing.since(), spot == null ? Spot.of(this) : spot));
        }
    }
}

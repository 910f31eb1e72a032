package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.net.Mirrors;
import src2mc.core.world.Scenery;

/** A listener in the {@link Studio}, and speakers that only take notes. */
final class Booth implements Speakers {
    final class Note implements Voice {
        final Clip clip;
        Mix mix;
        double frame;

        Note(Clip clip, Mix mix) {
            this.clip = clip;
            this.mix = mix;
            frame = clip.from();
        }

        String wave() {
            return Studio.map().sounds().waves().entrySet().stream()
                    .filter(wave -> wave.getValue().equals(clip.wave()))
                    .findFirst()
                    .orElseThrow()
                    .getKey();
        }

        int pitch() {
            return Math.round(mix.pitch() * 100);
        }

        @Override
        public void set(Mix next) {
            mix = next;
        }

        @Override
        public void stop() {
            assertTrue(playing.remove(this), "a voice is stopped once");
        }

        @Override
        public boolean isOver() {
            return !clip.loops() && frame >= clip.to();
        }
    }

    final List<Note> started = new ArrayList<>();
    final List<Note> playing = new ArrayList<>();
    final Soundstage stage;
    Scenery scenery = Studio.scenery();
    Hearer hearer = Studio.floatingAt(Studio.at(0, 0, 64));

    private final Lab lab;

    /** With no lab, the map's logic does not run. */
    Booth(Lab lab) {
        this.lab = lab;
        stage = new Soundstage(this, lab == null ? new Mirrors() : lab.mirrors);
    }

    @Override
    public Voice play(Clip clip, Mix mix) {
        Note note = new Note(clip, mix);
        started.add(note);
        playing.add(note);
        return note;
    }

    Booth go(double x, double y, double z) {
        hearer = Studio.floatingAt(Studio.at(x, y, z));
        return this;
    }

    Booth fire(String target, String input, String value) {
        lab.fire(target, input, value);
        return tick();
    }

    Booth run(double seconds) {
        for (long left = Math.round(seconds / Logic.STEP); left > 0; left--) {
            if (lab != null) {
                lab.run(Logic.STEP);
            }
            tick();
        }
        return this;
    }

    Booth tick() {
        playing.forEach(note -> note.frame += Logic.STEP * note.clip.wave().rate() * note.mix.pitch());
        stage.tick(scenery, hearer);
        return this;
    }

    List<String> waves() {
        return playing.stream().map(Note::wave).sorted().toList();
    }

    Note only() {
        assertEquals(1, playing.size(), () -> "voices: " + waves());
        return playing.getFirst();
    }

    double gain(String wave) {
        return playing.stream()
                .filter(note -> note.wave().equals(wave))
                .mapToDouble(note -> note.mix.gain())
                .sum();
    }
}

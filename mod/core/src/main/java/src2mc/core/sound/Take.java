package src2mc.core.sound;

import java.util.List;
import java.util.Optional;
import src2mc.core.bundle.Bundle;
import src2mc.core.logic.Dice;
import src2mc.core.logic.sound.Sound;
import src2mc.core.table.Sounds;

/**
 * A sound with its dice cast.
 *
 * @param parts played one after another; none if it is silent
 * @param volume from 0 to 1
 * @param pitch 100 is the file's own
 */
record Take(List<Part> parts, String channel, double level, double volume, double pitch) {
    /** A stretch of a wave, with factors for the take's volume and pitch. */
    record Part(Speakers.Clip clip, double volume, double pitch) {}

    private static final String MARKS = "*#@<>^)(}$!?&~`+%";

    static Take of(Bundle bundle, Sounds sounds, Sound sound, Speakers.Category category, Dice dice) {
        Sounds.Script script = sounds.scripts().get(sound.name());
        if (script == null || sounds.waves().containsKey(sound.name())) {
            List<Part> parts = parts(bundle, sounds, sound.name(), sound.channel(), sound.level(), category);
            return new Take(parts, sound.channel(), sound.level(), sound.volume(), sound.pitch());
        }
        double level = draw(script.level(), dice);
        return new Take(
                parts(bundle, sounds, pick(script.waves(), dice), script.channel(), level, category),
                script.channel(),
                level,
                sound.isVolumeForced() ? sound.volume() : draw(script.volume(), dice),
                sound.isPitchForced() ? sound.pitch() : draw(script.pitch(), dice));
    }

    static double draw(float[] range, Dice dice) {
        return dice.between(range[0], range[1]);
    }

    static String pick(List<String> names, Dice dice) {
        return names.isEmpty() ? "" : names.get(dice.below(names.size()));
    }

    /** Whether it takes the place of what its entity plays on the same channel. */
    boolean isExclusive() {
        return !channel.equals("static") && !channel.equals("auto");
    }

    /** The same, for a sound that has nobody to stop it. */
    Take once() {
        List<Part> single = parts.stream()
                .map(part -> new Part(part.clip.once(), part.volume, part.pitch))
                .toList();
        return new Take(single, channel, level, volume, pitch);
    }

    private static List<Part> parts(
            Bundle bundle, Sounds sounds, String name, String channel, double level, Speakers.Category usual) {
        Sounds.Sentence sentence = sounds.sentences().get(name);
        if (sentence != null) {
            return sentence.words().stream()
                    .flatMap(word -> word(bundle, sounds, word).stream())
                    .toList();
        }
        Sounds.Wave wave = sounds.waves().get(name);
        if (wave == null) {
            return List.of();
        }
        Speakers.Category category = isMusic(name, level)
                ? Speakers.Category.MUSIC
                : channel.startsWith("voice") ? Speakers.Category.VOICE : usual;
        return List.of(new Part(
                new Speakers.Clip(
                        bundle.blob(wave.audio()), wave, 0, wave.frames(), wave.loopStart() != null, category),
                1,
                1));
    }

    private static Optional<Part> word(Bundle bundle, Sounds sounds, Sounds.Word word) {
        return Optional.ofNullable(sounds.waves().get(word.wave())).map(wave -> {
            int from = (int) (wave.frames() * Math.clamp(word.start() / 100.0, 0, 1));
            int to = (int) (wave.frames() * Math.clamp(word.end() / 100.0, 0, 1));
            Speakers.Clip clip =
                    new Speakers.Clip(bundle.blob(wave.audio()), wave, from, to, false, Speakers.Category.VOICE);
            return new Part(clip, word.volume() / 100, word.pitch() / 100);
        });
    }

    /** Source has no flag for it. Music lies in a folder of that name, or is heard everywhere and marked dry. */
    private static boolean isMusic(String name, double level) {
        int start = 0;
        while (start < name.length() && MARKS.indexOf(name.charAt(start)) >= 0) {
            start++;
        }
        return ("/" + name.substring(start)).contains("/music/") || level == 0 && name.lastIndexOf('#', start) >= 0;
    }
}

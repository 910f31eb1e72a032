package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Falloff;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Vec3;
import src2mc.core.world.Scenery;

class EntitySoundTest {
    private static final String HUM = "ambient_generic targetname=a message=low.wav health=10 spawnflags=1";

    private static Booth hear(String... entities) {
        return new Booth(Studio.lab(entities)).run(0.05);
    }

    @Test
    void falloffIsInverseDistanceAndThenALineToSilence() {
        assertEquals(1, Falloff.gain(60, 20));
        assertEquals(0.5, Falloff.gain(60, 72), 1e-9);
        assertEquals(0.5, Falloff.gain(80, 720), 1e-9);
        assertEquals(0.01, Falloff.gain(60, 3600), 1e-9);
        assertEquals(0.005, Falloff.gain(60, 5400), 1e-9);
        assertEquals(0, Falloff.gain(60, 7300));
        assertEquals(1, Falloff.gain(0, 1e6));
    }

    @Test
    void aRadiusBecomesAWholeLevel() {
        Booth booth = hear("ambient_generic message=low.wav health=5 radius=1250 origin=0 400 64");
        assertEquals(0.5 * 36 * Math.sqrt(10) / 400, booth.only().mix.gain(), 1e-6, "70 dB, and not 70.8");
        assertEquals(Studio.at(0, 400, 64), booth.only().mix.place());
    }

    @Test
    void theFlagsSayWhatStartsAndWhatCanBeStopped() {
        assertEquals(List.of(), hear(HUM + " spawnflags=17").waves());
        assertEquals(List.of(), hear(HUM).fire("a", "StopSound", "").waves());
        assertEquals(1, hear(HUM).fire("a", "PlaySound", "").started.size(), "it plays already");
        Booth once = hear(HUM + " spawnflags=33");
        assertEquals(List.of(), once.waves());
        once.fire("a", "PlaySound", "").fire("a", "StopSound", "").fire("a", "PlaySound", "");
        assertEquals(2, once.started.size(), "each PlaySound starts it over");
        assertEquals(List.of("low.wav"), once.fire("a", "StopSound", "").waves(), "it does not know that it plays");
        assertEquals(List.of(), hear(HUM).fire("a", "Kill", "").waves());
    }

    @Test
    void volumeAndPitchChangeAVoiceOrStartOne() {
        Booth booth = hear(HUM).fire("a", "Volume", "2.5").fire("a", "Pitch", "150");
        assertEquals(new Speakers.Mix(0.25f, 1.5f, null), booth.only().mix);
        assertEquals(1, booth.started.size());
        assertEquals(0.3, hear(HUM + " spawnflags=17").fire("a", "Volume", "3").gain("low.wav"), 1e-6);
    }

    @Test
    void itFadesAndSpinsAtFiveBeatsASecond() {
        Booth fading = hear(HUM + " fadeinsecs=2 fadeoutsecs=1");
        assertEquals(0.5, fading.run(0.9).gain("low.wav"), 1e-6);
        assertEquals(1, fading.run(2).gain("low.wav"), 1e-6);
        assertEquals(0.4, fading.fire("a", "StopSound", "").run(0.5).gain("low.wav"), 1e-6);
        assertEquals(List.of(), fading.run(1).waves());
        Booth spinning = hear(HUM + " pitch=200 pitchstart=50 spinup=61 spindown=1");
        assertEquals(100, spinning.run(0.9).only().pitch());
        assertEquals(200, spinning.run(3).only().pitch());
        assertEquals(List.of(), spinning.fire("a", "ToggleSound", "").run(1.5).waves());
        assertEquals(0.75, hear(HUM).fire("a", "FadeOut", "4").run(0.9).gain("low.wav"), 1e-6);
    }

    @Test
    void anOscillatorSwingsThePitch() {
        Booth booth = hear(HUM + " lfotype=1 lforate=100 lfomodpitch=10");
        Set<Integer> pitches = new TreeSet<>();
        for (int beat = 0; beat < 8; beat++) {
            pitches.add(booth.run(0.2).only().pitch());
        }
        assertEquals(Set.of(87, 113), pitches);
    }

    @Test
    void aSoundscriptDrawsItsWaveVolumeAndPitchEachTime() {
        Booth booth = hear("ambient_generic targetname=a message=Test.Varied health=10 spawnflags=48");
        for (int play = 0; play < 20; play++) {
            booth.fire("a", "PlaySound", "");
        }
        assertEquals(
                Set.of("beep.wav", "boop.wav"),
                booth.started.stream().map(Booth.Note::wave).collect(Collectors.toSet()));
        assertTrue(booth.started.stream().allMatch(note -> note.mix.gain() >= 0.2 && note.mix.gain() <= 0.4));
        assertTrue(booth.started.stream().allMatch(note -> note.pitch() >= 90 && note.pitch() <= 110));
        assertTrue(booth.started.stream().map(Booth.Note::pitch).distinct().count() > 5);
    }

    @Test
    void aSoundFollowsItsSourceEntity() {
        Booth booth = hear(
                "info_target targetname=cart model=cart.mdl origin=0 100 64",
                "info_target targetname=horn parentname=cart origin=0 100 96",
                "ambient_generic message=low.wav health=10 radius=999 SourceEntityName=horn");
        assertEquals(
                Studio.at(64, 100, 96),
                booth.fire("cart", "AddOutput", "origin 64 100 64").only().mix.place());
    }

    @Test
    void aChannelPlaysOneSoundOfAnEntityButStaticPlaysMany() {
        Lab lab = Studio.lab("info_target", "info_target");
        Booth booth = new Booth(lab);
        Emitter.play(lab.logic().entity(0), Sound.of("beep.wav").on("voice"));
        Emitter.play(lab.logic().entity(1), Sound.of("low.wav").on("voice"));
        Emitter.play(lab.logic().entity(0), "high.wav");
        Emitter.play(lab.logic().entity(0), "high.wav");
        booth.run(0.05);
        Emitter.play(lab.logic().entity(0), Sound.of("boop.wav").on("voice"));
        assertEquals(
                List.of("boop.wav", "high.wav", "high.wav", "low.wav"),
                booth.run(0.05).waves());
        Emitter.stop(lab.logic().entity(0), "High.wav");
        assertEquals(List.of("low.wav"), booth.run(1).waves());
    }

    @Test
    void aLateJoinerHearsLoopsAndTheRestOfMusicButNothingThatIsOver() {
        Lab lab = Studio.lab(HUM + " message=intro.wav", HUM + " message=music/song.wav", HUM + " message=beep.wav");
        Booth late = new Booth(lab.run(2)).tick();
        assertEquals(List.of("intro.wav", "music/song.wav"), late.waves());
        assertEquals(Studio.INTRO_FRAMES, late.playing.get(0).clip.from());
        assertEquals(2 * Studio.RATE, late.playing.get(1).clip.from(), 1);
        assertEquals(Speakers.Category.AMBIENT, late.playing.get(0).clip.category());
        assertEquals(Speakers.Category.MUSIC, late.playing.get(1).clip.category());
    }

    @Test
    void aSentenceIsItsWordsInTurn() {
        Booth booth = hear(HUM + " message=!Alarm").run(2);
        assertEquals(
                List.of("boop.wav", "beep.wav"),
                booth.started.stream().map(Booth.Note::wave).toList());
        Booth.Note second = booth.started.getLast();
        assertEquals(
                List.of(Studio.RATE / 4, Studio.RATE / 2, 120),
                List.of(second.clip.from(), second.clip.to(), second.pitch()));
        assertEquals(List.of(), booth.waves());
    }

    @Test
    void onlyTheLoudestHaveVoices() {
        Booth booth = hear(IntStream.range(0, 60)
                .mapToObj(at -> "ambient_generic message=low.wav health=10 radius=400 origin=0 " + 40 * at + " 64")
                .toArray(String[]::new));
        Vec3 farthest = Studio.at(0, 40 * 59, 64);
        assertEquals(Mixer.MOST_VOICES, booth.playing.size());
        assertFalse(booth.playing.stream().anyMatch(note -> note.mix.place().equals(farthest)));
        assertTrue(booth.go(0, 2400, 64).tick().playing.stream()
                .anyMatch(note -> note.mix.place().equals(farthest)));
        assertEquals(Mixer.MOST_VOICES, booth.playing.size());
    }

    @Test
    void whatIsHeardEverywhereIsHeardOnlyInItsMap() {
        Booth booth = hear(HUM);
        assertTrue(booth.stage.covers(Studio.at(0, 0, 0)));
        assertFalse(booth.stage.covers(Studio.at(-900, 0, 0)));
        assertEquals(List.of(), booth.go(-900, 0, 64).tick().waves());
        assertEquals(List.of("low.wav"), booth.go(0, 0, 64).tick().waves());
        booth.stage.silence();
        assertEquals(List.of(), booth.waves());
        assertEquals(List.of("low.wav"), booth.tick().waves());
        booth.scenery = Scenery.EMPTY;
        assertEquals(List.of(), booth.tick().waves());
    }

    @Test
    void withNoLogicTheMapPlaysWhatStartsAtSpawn() {
        Booth booth = new Booth(null).tick();
        assertEquals(List.of("demo/water.wav"), booth.waves());
        assertTrue(booth.run(10).started.size() > 1, "its soundscape plays too");
    }

    @Test
    void absurdKeysAndInputsKeepTheMixInRange() {
        for (String value : List.of("-1", "0", "1", "1e38", "999999999", "junk")) {
            String keys = Stream.of(
                            "radius pitch pitchstart volstart spinup spindown cspinup fadein fadeoutsecs lfotype lforate lfomodpitch lfomodvol"
                                    .split(" "))
                    .map(key -> " " + key + "=" + value)
                    .collect(Collectors.joining());
            Booth booth = hear(
                    HUM + " spawnflags=0" + keys,
                    "env_soundscape soundscape=birds radius=-1 origin=" + value + " 0 64");
            for (String input : List.of("Volume", "Pitch", "FadeOut", "ToggleSound", "FadeIn", "PlaySound")) {
                for (Booth.Note note : booth.fire("a", input, value).run(0.3).playing) {
                    assertTrue(
                            note.mix.gain() > 0
                                    && note.mix.gain() <= 1
                                    && note.mix.pitch() > 0
                                    && note.mix.pitch() < 2.6,
                            input + " " + value);
                }
            }
        }
    }

    @Test
    void aTemplateIsSilentUntilItSpawnsCopies() {
        Booth booth = hear("point_template targetname=t template01=a", HUM);
        assertEquals(List.of(), booth.waves());
        booth.fire("t", "ForceSpawn", "").fire("t", "ForceSpawn", "");
        assertEquals(List.of("low.wav", "low.wav"), booth.waves());
    }
}

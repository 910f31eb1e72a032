package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Puppet;
import src2mc.core.space.Vec3;

class SoundscapeTest {
    private static final String LOW = "env_soundscape targetname=low soundscape=low radius=100 origin=0 0 200";
    private static final String HIGH = "env_soundscape targetname=high soundscape=high radius=100 origin=0 150 200";

    private static Booth hear(String... entities) {
        return new Booth(Studio.lab(entities)).go(0, 0, 200);
    }

    @Test
    void theNearestInRangeWinsAndTheLastWinnerStays() {
        Booth booth = hear(LOW, HIGH).go(0, 70, 200);
        assertEquals(List.of("low.wav"), booth.run(3).waves());
        assertEquals(List.of("high.wav"), booth.go(0, 80, 200).run(3.5).waves());
        assertEquals(List.of("high.wav"), booth.go(0, -40, 400).run(3.5).waves());
    }

    @Test
    void aWallHidesOne() {
        String beyond = "env_soundscape soundscape=low radius=-1 origin=-78 270 12";
        assertEquals(List.of(), hear(beyond).go(-78, 200, 12).run(0.5).waves());
        assertEquals(List.of("low.wav"), hear(beyond).go(-78, 200, 100).run(0.5).waves());
    }

    @Test
    void aChangeCrossfadesOverThreeSecondsAndKeepsAWaveThatBothPlay() {
        Booth booth = hear(LOW, HIGH + " soundscape=both").run(3);
        assertEquals(1, booth.gain("low.wav"), 1e-6);
        booth.go(0, 150, 200).run(1.5);
        assertEquals(0.5, booth.gain("low.wav"), 1e-6);
        assertEquals(0.5, booth.gain("high.wav"), 1e-6);
        assertEquals(0.25, booth.run(2).gain("low.wav"), 1e-6, "the inner soundscape's volume");
        assertEquals(2, booth.started.size());
    }

    @Test
    void oneThatIsDisabledCannotWinButGoesOnPlaying() {
        Booth booth = hear(LOW + " StartDisabled=1");
        assertEquals(List.of(), booth.run(0.5).waves());
        assertEquals(
                List.of("low.wav"), booth.fire("low", "Enable", "").run(0.5).waves());
        assertEquals(
                List.of("low.wav"), booth.fire("low", "Disable", "").run(3.5).waves());
    }

    @Test
    void aProxyHasItsMainOnesPositionsAndALayerWithoutItsPositionIsSilent() {
        Booth booth = hear(
                "env_soundscape targetname=main soundscape=placed radius=1 position2=pipe",
                "env_soundscape_proxy MainSoundscapeName=main radius=-1 origin=0 0 200",
                "info_target targetname=pipe origin=64 0 200");
        assertEquals(Studio.at(64, 0, 200), booth.run(0.5).only().mix.place());
        assertEquals(List.of("low.wav"), booth.waves());
    }

    @Test
    void randomSoundsComeOnTheirTimerOnARingAndNeverLoop() {
        Booth booth = hear(LOW + " soundscape=birds").run(6.5);
        assertEquals(3, booth.started.size(), "at 1, 3 and 5 seconds");
        assertEquals(
                3,
                booth.started.stream().map(note -> note.mix.place()).distinct().count());
        booth.started.forEach(note -> assertEquals(
                36 / 32.0, note.mix.place().minus(booth.hearer.ear()).length(), 1e-6));
        assertEquals(List.of(), booth.waves());
    }

    @Test
    void onPlayFiresEachTimeItWins() {
        Lab lab = Studio.lab(LOW + " OnPlay=log,low,,0,-1", HIGH);
        Puppet player = lab.enter(new Vec3(0, 0, 150));
        assertEquals(List.of("low()"), lab.run(1).take("log"));
        player.feet = new Vec3(0, 150, 150);
        assertEquals(List.of(), lab.run(1).take("log"));
        player.feet = new Vec3(0, 0, 150);
        assertEquals(List.of("low()"), lab.run(1).take("log"));
    }

    @Test
    void leavingAnInnerTriggerBringsBackTheOuterOnes() {
        Lab lab = Studio.lab(
                "env_soundscape_triggerable targetname=low soundscape=low radius=0 OnPlay=log,low,,0,-1",
                "env_soundscape_triggerable targetname=high soundscape=high radius=0",
                "trigger_soundscape soundscape=low box=-99 -99 0 99 300 99",
                "trigger_soundscape soundscape=high box=-99 150 0 99 300 99");
        Booth booth = new Booth(lab);
        Puppet player = lab.enter(Vec3.ZERO);
        assertEquals(List.of("low.wav"), booth.run(0.5).waves());
        player.feet = new Vec3(0, 200, 0);
        assertEquals(List.of("high.wav"), booth.run(1.5).waves());
        player.feet = Vec3.ZERO;
        assertEquals(List.of("low.wav"), booth.run(2).waves());
        assertEquals(List.of("low()", "low()"), lab.take("log"));
    }
}

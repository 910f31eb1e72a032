package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.screen.Caption;
import src2mc.core.net.Cue;
import src2mc.core.space.Vec3;

class SpeechTest {
    private static final String ACTOR = "generic_actor targetname=ada origin=0 64 64";

    private static Lab scene(String file, String... more) {
        return Studio.lab(
                ACTOR,
                "logic_choreographed_scene targetname=s target1=ada SceneFile=" + file
                        + " OnStart=log,start,,0,-1 OnTrigger1=log,one,,0,-1 OnTrigger2=log,two,,0,-1"
                        + " OnCompletion=log,done,,0,-1 OnCanceled=log,canceled,,0,-1 " + String.join(" ", more));
    }

    private static List<Cue> captions(Lab lab) {
        return lab.cues.stream().filter(Caption.class::isInstance).toList();
    }

    @Test
    void aSceneSpeaksFromItsActorAndFiresOnTime() {
        Lab lab = scene("Scenes\\Talk");
        Booth booth = new Booth(lab).fire("s", "Start", "").fire("s", "Start", "");
        assertEquals(List.of("start()"), lab.take("log"));
        assertEquals(Studio.at(0, 64, 64), booth.only().mix.place());
        assertEquals(Speakers.Category.VOICE, booth.only().clip.category());
        assertEquals(List.of(new Caption("<I>Hello.", 1)), captions(lab));
        assertEquals(List.of(), lab.run(0.4).take("log"));
        assertEquals(List.of("one()"), lab.run(0.05).take("log"));
        assertEquals(List.of(), lab.run(1.45).take("log"));
        assertEquals(List.of("done()"), lab.run(0.05).take("log"));
    }

    @Test
    void pauseHoldsItsClockAndCancelCutsItsLine() {
        Lab lab = scene("scenes/talk.vcd").fire("s", "Start").fire("s", "Pause").run(3);
        assertEquals(List.of("start()"), lab.fire("s", "Resume").run(0.3).take("log"));
        assertEquals(List.of("one()"), lab.run(0.2).take("log"));
        Lab canceled = scene("scenes/talk.vcd");
        assertEquals(
                List.of(),
                new Booth(canceled)
                        .fire("s", "Start", "")
                        .fire("s", "Cancel", "")
                        .waves());
        assertEquals(List.of("start()", "canceled()"), canceled.run(3).take("log"));
    }

    @Test
    void aLoopRepeatsItsSubsceneAndAStopPointCompletesItOnce() {
        assertEquals(
                List.of("start()", "one()", "one()", "one()", "done()", "two()"),
                scene("scenes/loop.vcd").fire("s", "Start").run(6).take("log"));
    }

    @Test
    void aSectionGoesOnByItselfUnlessItIsPausedOrTimed() {
        Lab free = scene("scenes/sections.vcd").fire("s", "Start");
        assertEquals(List.of("start()", "one()", "two()"), free.run(1.3).take("log"));
        assertEquals(List.of("canceled()"), free.run(0.3).take("log"));
        Lab held = scene("scenes/sections.vcd", "OnTrigger1=s,Pause,,0,-1").fire("s", "Start");
        assertEquals(List.of("start()", "one()"), held.run(2).take("log"));
        assertEquals(List.of("two()"), held.fire("s", "Resume").run(0.3).take("log"));
    }

    @Test
    void aMissingSceneDoesNothingAndOneThatHoldsItselfEnds() {
        assertEquals(
                List.of(), scene("scenes/none.vcd").fire("s", "Start").run(0.5).take("log"));
        assertEquals(
                List.of("start()", "done()"),
                scene("scenes/self.vcd").fire("s", "Start").run(0.5).take("log"));
    }

    @Test
    void anySoundShowsItsCaptionToThoseWhoHearIt() {
        Lab lab = Studio.lab("ambient_generic targetname=a message=Ada.Hello health=10 spawnflags=48");
        lab.enter(new Vec3(100, 0, 0));
        lab.enter(new Vec3(30_000, 0, 0));
        assertEquals(List.of(new Caption("<I>Hello.", 1)), captions(lab.fire("a", "PlaySound")));
    }

    @Test
    void aScriptedSentenceEndsWhenItsLineDoes() {
        Lab lab = Studio.lab(
                ACTOR,
                "scripted_sentence targetname=s entity=ada sentence=Ada.Hello spawnflags=1"
                        + " OnBeginSentence=log,begin,,0,-1 OnEndSentence=log,end,,0,-1");
        assertEquals(
                List.of("beep.wav"),
                new Booth(lab).fire("s", "BeginSentence", "").waves());
        assertEquals(List.of("begin()"), lab.run(0.9).take("log"));
        assertEquals(List.of("end()"), lab.run(0.2).fire("s", "BeginSentence").take("log"));
    }

    @Test
    void anotherSceneFileCountsFromTheNextStart() {
        Lab lab = scene("scenes/talk.vcd").fire("s", "Start").fire("s", "AddOutput", "SceneFile scenes/self.vcd");
        assertEquals(List.of("start()", "one()", "done()"), lab.run(2.5).take("log"));
        assertEquals(
                List.of("start()", "done()"), lab.fire("s", "Start").run(0.5).take("log"));
    }
}

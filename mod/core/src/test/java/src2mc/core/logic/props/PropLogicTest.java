package src2mc.core.logic.props;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;
import src2mc.core.Forgery;
import src2mc.core.animation.Animated;
import src2mc.core.animation.Playback;
import src2mc.core.animation.Repertoire;
import src2mc.core.bundle.Bundle;
import src2mc.core.logic.Dice;
import src2mc.core.logic.Lab;
import src2mc.core.logic.sound.Played;
import src2mc.core.net.Appearance;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;
import src2mc.core.table.Sequence;
import src2mc.core.world.Stance;

/** Entity 0 has a model whose sequences each last a second, but for the one that stands. */
class PropLogicTest {
    private static final List<String> SEQUENCES = List.of(
            "name:stand, frames:1",
            "name:open, events:[{cycle:0.5, name:'5004', options:x, sound:'demo/bird.wav'}]",
            "name:spin, loops:true, events:[{cycle:0, name:'1100', options:FireUser1}]",
            "name:rare, activity:act_idle, weight:1",
            "name:common, activity:act_idle, weight:-3, snaps:true",
            "name:low, nodes:[1,1], loops:true",
            "name:high, nodes:[2,2]",
            "name:rise, nodes:[1,2], reversible:true");
    private static final String OUTPUTS =
            " OnAnimationBegun=log,Begun,,0,-1 OnAnimationDone=log,Done,,0,-1 OnUser1=log,Event,,0,-1";

    private static MapData map;

    @BeforeAll
    static void forge(@TempDir Path folder) throws IOException {
        String path = "maps/demo_courtyard/props.json";
        Forgery forgery = new Forgery(Fixtures.demo());
        JsonObject table = JsonParser.parseString(new String(forgery.entries().get(path), StandardCharsets.UTF_8))
                .getAsJsonObject();
        JsonObject prop = table.getAsJsonArray("props").get(0).getAsJsonObject();
        JsonObject model =
                table.getAsJsonArray("models").get(prop.get("model").getAsInt()).getAsJsonObject();
        prop.addProperty("entity", 0);
        model.add(
                "sequences",
                JsonParser.parseString(SEQUENCES.stream()
                        .map("{frames:31, rate:30, fade:[0.2,0.4], nodes:[0,0], %s}"::formatted)
                        .toList()
                        .toString()));
        model.add("transitions", JsonParser.parseString("[[0,2],[1,0]]"));
        forgery.put(path, table.toString().getBytes(StandardCharsets.UTF_8));
        map = MapData.read(Bundle.open(forgery.signed().write(folder.resolve("props.src2mc"))), "demo_courtyard");
    }

    private static Lab lab(String entity) {
        return new Lab(map, List.of(Lab.entity(entity + " targetname=p model=m.mdl" + OUTPUTS)));
    }

    private static Animated animated(Lab lab) {
        return lab.mirror().fact(0, Animated.class);
    }

    private static Sequence sequence(Lab lab) {
        return Wardrobe.of(lab.logic(), 0)
                .model()
                .sequences()
                .get(animated(lab).playing().sequence());
    }

    private static double cycle(Lab lab) {
        return animated(lab).playing().cycleAt(sequence(lab), lab.logic().stepTime());
    }

    /** It starts at 0.015 s, and thinks each 0.105 s: the think at 1.065 s reaches the end, and the next sees that. */
    @Test
    void aSequenceIsDoneOneThinkAfterTheThinkThatEndsIt() {
        Lab lab = lab("prop_dynamic").fire("p", "SetAnimation", "OPEN");
        Animated told = animated(lab);
        assertEquals(List.of("begun()"), lab.run(1.1).take("log"));
        assertEquals(List.of("done()"), lab.run(0.05).take("log"));
        assertEquals(List.of(), lab.run(0.5).take("log"));

        assertEquals(told, animated(lab));
    }

    @Test
    void theDefaultAnimationStartsAndReturns() {
        Lab lab = lab("prop_dynamic_override DefaultAnim=spin").run(0.25);
        assertEquals(0.25, cycle(lab), 1e-9);
        lab.fire("prop_dynamic", "SetAnimation", "open").fire("p", "SetDefaultAnimation", "low");
        assertEquals("open", sequence(lab).name());
        assertEquals("low", sequence(lab.run(1.3)).name());
        assertEquals(List.of("begun()", "event()", "begun()", "done()", "begun()"), lab.take("log"));
    }

    @Test
    void aSequenceOfOneFrameOrOneThatIsUnknownNeverFinishes() {
        Lab lab = lab("prop_dynamic").fire("p", "SetAnimation", "stand").run(0.5);
        assertEquals(List.of("begun()"), lab.take("log"));
        lab.fire("p", "SetAnimation", "open")
                .fire("p", "SetAnimation", "absent")
                .run(1.5);
        assertEquals("stand", sequence(lab).name());
        assertEquals(List.of("begun()"), lab.take("log"));
    }

    @Test
    void aRateGoesOnFromTheCycleButCannotRestartWhatIsDone() {
        Lab lab =
                lab("prop_dynamic").fire("p", "SetAnimation", "open").run(0.45).fire("p", "SetPlaybackRate", "0");
        assertEquals(0.495, cycle(lab.run(1)), 1e-6);
        assertEquals(0, cycle(lab.fire("p", "SetPlaybackRate", "-1").run(1)));
        assertEquals(List.of("begun()"), lab.take("log"));
        lab.fire("p", "SetCycle", "0.5").fire("p", "SetPlaybackRate", "2").run(0.6);
        assertEquals(List.of("done()"), lab.take("log"));
        assertEquals(1, cycle(lab.fire("p", "SetPlaybackRate", "-1").run(0.5)));
    }

    @Test
    void eventsHappenOnceInEachPass() {
        Lab once = lab("prop_dynamic").fire("p", "SetAnimation", "open").run(0.45);
        assertEquals(List.of(), once.cues);
        assertEquals(
                List.of(Played.class),
                once.run(0.05).cues.stream().map(Object::getClass).toList());
        assertEquals(1, once.run(1).cues.size());
        Lab looping = lab("prop_dynamic DefaultAnim=spin").run(2.5);
        assertEquals(List.of("begun()", "event()", "event()", "event()"), looping.take("log"));
        assertTrue(looping.fire("p", "SetPlaybackRate", "1e30")
                        .run(0.1)
                        .take("log")
                        .size()
                <= 10);
    }

    @Test
    void collisionFollowsOnceASequenceHasPlayedOrAtOnceIfItLoops() {
        Lab lab = lab("prop_dynamic").fire("p", "SetAnimation", "open").run(0.95);
        assertNull(lab.mirror().fact(0, Stance.class));
        assertEquals(new Stance(1), lab.run(0.05).mirror().fact(0, Stance.class));
        assertEquals(
                new Stance(1), lab.fire("p", "SetAnimation", "rare").mirror().fact(0, Stance.class));
        assertEquals(
                new Stance(2), lab.fire("p", "SetAnimation", "spin").mirror().fact(0, Stance.class));
    }

    @Test
    void theGraphLeadsThroughATransitionEitherWayAndDoesNotCutItShort() {
        Lab lab = lab("prop_dynamic DefaultAnim=low").fire("p", "SetAnimation", "high");
        assertEquals("rise", sequence(lab).name());
        assertEquals("high", sequence(lab.run(1.3)).name());
        lab.fire("p", "SetAnimation", "low").run(0.5);
        assertEquals("rise", sequence(lab).name());
        assertEquals(0.45, cycle(lab), 0.02);
        assertEquals(
                -1, animated(lab.fire("p", "SetAnimation", "low")).playing().rate());
        assertEquals("low", sequence(lab.run(0.7)).name());
        assertFalse(lab.take("log").contains("done()"));
    }

    @Test
    void theOldSequenceFadesOverTheLesserTimeUnlessTheNewOneSnaps() {
        Lab lab = lab("prop_dynamic DefaultAnim=spin").run(0.5).fire("p", "SetAnimation", "open");
        Animated.Fading old = new Animated.Fading(
                new Playback(2, 0, 0, 1), animated(lab).playing().time(), 0.2f);
        assertEquals(List.of(old), animated(lab).fading());
        assertEquals(
                List.of(), animated(lab.fire("p", "SetAnimation", "common")).fading());
    }

    @Test
    void anActivityIsPickedByTheSizeOfItsWeights() {
        Repertoire repertoire = new Repertoire(
                Wardrobe.of(lab("prop_dynamic").logic(), 0).model().sequences(), List.of());
        Dice dice = new Dice(1);
        int[] picks = new int[SEQUENCES.size()];
        IntStream.range(0, 4000).forEach(round -> picks[repertoire.find("act_idle", dice)]++);
        assertEquals(1000, picks[3], 100);
        assertEquals(4000, picks[3] + picks[4]);
    }

    @Test
    void aRandomAnimatorPicksIdlesAtItsIntervals() {
        Lab lab = lab("prop_dynamic RandomAnimation=1 MinAnimTime=2 MaxAnimTime=2")
                .run(2);
        assertNull(animated(lab));
        assertEquals("act_idle", sequence(lab.run(0.15)).activity());
        assertEquals(List.of("begun()", "begun()"), lab.run(2.1).take("log"));
    }

    @Test
    void aHiddenPropStaysSolidAndLooksAreSetAsSourceReadsThem() {
        Lab lab = lab("prop_dynamic StartDisabled=1")
                .fire("p", "Skin", "2.9")
                .fire("p", "SetBodyGroup", "3")
                .fire("p", "Color", "1 2 3");
        assertEquals(
                new Appearance(Pose.IDENTITY, new Appearance.Look(false, 0x010203, 255, 0, 2, 3), true),
                lab.mirror().fact(0, Appearance.class));
        Appearance shown =
                lab.fire("p", "TurnOn").fire("p", "DisableCollision").mirror().fact(0, Appearance.class);
        assertTrue(shown.look().isVisible());
        assertFalse(shown.isSolid());
    }

    @Test
    void aPropWithoutAModelIgnoresAnimation() {
        Lab lab = new Lab("prop_dynamic targetname=p DefaultAnim=a RandomAnimation=1", "cycler sequence=9");
        Stream.of("SetAnimation", "SetPlaybackRate", "SetCycle").forEach(input -> lab.fire("p", input, "1"));
        assertNull(animated(lab.run(0.3)));
    }

    @Test
    void aPhysicsPropWakesOnceAndBreaksWithoutHealth() {
        Lab lab = lab(
                "prop_physics health=20 spawnflags=9 OnAwakened=log,Woke,,0,-1 OnMotionEnabled=log,Free,,0,-1 OnHealthChanged=log,Health,,0,-1 OnBreak=log,Broke,,0,-1");
        assertEquals(List.of(), lab.fire("p", "Wake").take("log"));
        assertEquals(
                List.of("free()", "woke()"),
                lab.fire("p", "EnableMotion").fire("p", "Wake").take("log"));
        lab.fire("p", "RemoveHealth", "15").fire("p", "AddHealth", "-5");
        assertEquals(List.of("health(0.25)", "health(0)", "broke()"), lab.take("log"));
        assertNull(lab.mirror().entity(0));
    }

    @Test
    void anOrnamentShowsOnItsWearer() {
        Lab lab = new Lab("prop_dynamic_ornament targetname=hat model=m", "info_target targetname=head origin=1 2 3");
        assertFalse(lab.mirror().fact(0, Appearance.class).look().isVisible());
        Appearance worn = lab.fire("hat", "SetAttached", "head").mirror().fact(0, Appearance.class);
        assertTrue(worn.look().isVisible());
        assertEquals(new Vec3(1, 2, 3), worn.pose().origin());
    }

    @Test
    void aCyclerTakesASequenceByNameOrNumber() {
        Lab lab = lab("cycler");
        assertEquals("spin", sequence(lab.fire("p", "SetSequence", "2")).name());
        assertEquals(
                "open",
                sequence(lab.fire("p", "SetSequence", "open").fire("p", "SetSequence", "99"))
                        .name());
    }

    @Test
    void aChamberDoorShutsBackwardsFromWhereItIs() {
        Lab lab = lab("prop_testchamber_door OnFullyOpen=log,Open,,0,-1 OnFullyClosed=log,Shut,,0,-1");
        lab.fire("p", "Open").run(0.45).fire("p", "Close").run(0.4);
        assertEquals(List.of(), lab.take("log"));
        assertEquals(List.of("shut()"), lab.run(0.1).take("log"));
        assertEquals(
                List.of("open()"),
                lab.fire("p", "LockOpen").fire("p", "Close").run(1).take("log"));
    }

    @Test
    void aPedestalButtonIsPressedOnceUntilItResets() {
        Lab lab = new Lab("prop_button targetname=p Delay=0.5 OnPressed=log,Down,,0,-1 OnButtonReset=log,Up,,0,-1");
        assertNotNull(lab.mirror().fact(0, Appearance.class));
        lab.fire("p", "Press").fire("p", "Press").run(0.5).fire("p", "Lock").fire("p", "Press");
        assertEquals(List.of("down()", "up()"), lab.take("log"));
    }
}

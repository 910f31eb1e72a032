package src2mc.core.logic.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Puppet;
import src2mc.core.space.Vec3;

class LogicClassesTest {
    /** Sends each input, with any value after a space, to {@code a}, and returns what arrives at {@code x}. */
    static String heard(Lab lab, String... inputs) {
        for (String input : inputs) {
            String[] words = (input + " ").split(" ", 2);
            lab.fire("a", words[0], words[1].strip());
        }
        return String.join(" ", lab.take("x"));
    }

    /** An entity named {@code a} whose outputs arrive at {@code x} under their own names. */
    static String wired(String entity, String outputs) {
        return entity + " targetname=a"
                + Stream.of(outputs.split(" "))
                        .map(output -> " " + output + "=x," + output + ",,0,-1")
                        .collect(Collectors.joining());
    }

    @Test
    void anAutoFiresAfterAFifthOfASecondAndAgainOnReturn() {
        Lab lab = new Lab(wired("logic_auto", "OnMapSpawn OnNewGame OnMapTransition"));
        assertEquals("", heard(lab.run(0.15)));
        assertEquals("onnewgame() onmapspawn()", heard(lab.run(0.1)));
        Auto.reenter(lab.logic());
        assertEquals("onmaptransition() onmapspawn()", heard(lab.run(0.25)));
    }

    @Test
    void aRelayWaitsForItsLastOutputUnlessItIsFast() {
        String relay = "logic_relay targetname=a OnTrigger=x,Go,,0,-1 OnTrigger=y,Late,,0.3,-1";
        Lab lab = new Lab(relay);
        assertEquals("go()", heard(lab, "Trigger", "Trigger"));
        assertEquals("go()", heard(lab.run(0.3), "Trigger"));
        assertEquals("go() go()", heard(new Lab(relay + " spawnflags=2"), "Trigger", "Trigger"));
        assertEquals("go()", heard(new Lab(relay + " spawnflags=3"), "Trigger", "Trigger"));
        assertEquals("go()", heard(new Lab(relay + " spawnflags=2 StartDisabled=1"), "Trigger", "Toggle", "Trigger"));
    }

    @Test
    void cancelPendingDropsOutputsAndEndsTheWait() {
        Lab lab = new Lab("logic_relay targetname=a OnTrigger=x,Late,,0.3,-1");
        heard(lab, "Trigger", "CancelPending", "Trigger");
        assertEquals("", heard(lab.run(0.2)));
        assertEquals("late()", heard(lab.run(0.2)));
    }

    @Test
    void randomOutputsHaveEachTheirChance() {
        Lab lab = new Lab(
                wired("logic_random_outputs OnTriggerChance1=0 OnTriggerChance2=1", "OnTrigger1 OnTrigger2 OnSpawn"));
        assertEquals("onspawn() ontrigger2()", heard(lab, "Trigger"));
    }

    @Test
    void aTimerAlternatesAndCanBePostponed() {
        Lab lab = new Lab(wired("logic_timer RefireTime=0.3 spawnflags=1", "OnTimerHigh OnTimerLow"));
        assertEquals("ontimerlow() ontimerhigh()", heard(lab.run(0.6)));
        assertEquals("", heard(lab.fire("a", "AddToTimer", "1").run(1.2)));
        assertEquals("ontimerlow()", heard(lab.run(0.1)));
        assertEquals("", heard(lab.fire("a", "Disable").run(1), "FireTimer"));
    }

    @Test
    void aTimerWithNoIntervalFiresOnceInATick() {
        Lab lab = new Lab(wired("logic_timer RefireTime=-3", "OnTimer"));
        assertEquals(20, lab.run(0.3).take("x").size());
    }

    @Test
    void aTimerThatNothingHeardHasKeptItsBeat() {
        Lab lab = new Lab("logic_timer targetname=a RefireTime=0.3 spawnflags=1").run(1);
        assertEquals("", heard(lab, "AddOutput OnTimerHigh x:High").concat(heard(lab.run(0.1))));
        assertEquals("high()", heard(lab.run(0.05)));
    }

    @Test
    void aZoneCountsThePlayersInIt() {
        Lab lab = new Lab(wired("game_zone_player box=-50 -50 0 50 50 99", "OnPlayerInZone PlayersOutCount"));
        Stream.of(0, 100, 200).forEach(x -> lab.enter(new Vec3(x, 0, 0)));
        assertEquals("onplayerinzone() playersoutcount(2)", heard(lab, "CountPlayersInZone"));
    }

    @Test
    void aCaseMatchesTextInAnyCase() {
        Lab lab = new Lab(wired("logic_case Case01=1 Case12=Red", "OnCase01 OnCase12 OnDefault"));
        assertEquals(
                "oncase12() oncase01() ondefault(1.0) ondefault()",
                heard(lab, "InValue RED", "InValue 1", "InValue 1.0", "InValue"));
    }

    @Test
    void aShuffleDealsEachCaseOnceAndNoneTwiceRunning() {
        Lab lab = new Lab(wired("logic_case", "OnCase01 OnCase05 OnCase16"));
        String last = "";
        for (int deck = 0; deck < 20; deck++) {
            List<String> dealt = List.of(heard(lab, "PickRandomShuffle", "PickRandomShuffle", "PickRandomShuffle")
                    .split(" "));
            assertEquals(3, Set.copyOf(dealt).size());
            assertNotEquals(last, dealt.getFirst());
            last = dealt.getLast();
        }
    }

    @Test
    void aComparisonCarriesItsValue() {
        Lab lab = new Lab(wired("logic_compare CompareValue=2", "OnEqualTo OnNotEqualTo OnLessThan OnGreaterThan"));
        assertEquals("onnotequalto(0) onlessthan(0) onequalto(2)", heard(lab, "Compare", "SetValueCompare 2"));
        assertEquals("onnotequalto(2) ongreaterthan(2)", heard(lab, "SetCompareValue 1.5", "Compare"));
    }

    @Test
    void aMultiCompareKeepsOneValueForEachCaller() {
        Lab lab = new Lab(
                wired("logic_multicompare", "OnEqual OnNotEqual"),
                "info_target targetname=b OnUser1=a,InputValue,4,0,-1");
        assertEquals(
                "onequal() onnotequal() onequal()", heard(lab.fire("b", "FireUser1"), "InputValue 3", "InputValue 4"));
    }

    @Test
    void aListenerFiresOnlyWhenItsVerdictChanges() {
        Lab lab = new Lab(
                wired("logic_branch_listener Branch01=b*", "OnAllTrue OnAllFalse OnMixed"),
                "logic_branch targetname=b1",
                "logic_branch targetname=b2",
                "logic_branch targetname=b3 OnTrue=x,True,,0,-1");
        lab.fire("b1", "Toggle").fire("b2", "SetValue", "1").fire("b3", "ToggleTest");
        assertEquals("onmixed() true() onalltrue() onalltrue()", heard(lab, "Test"));
    }

    @Test
    void aCoopManagerTellsWhenItsTwoStatesAgree() {
        Lab lab = new Lab(wired(
                "logic_coop_manager", "OnChangeToAllTrue OnChangeToAnyTrue OnChangeToAllFalse OnChangeToAnyFalse"));
        assertEquals(
                "onchangetoanytrue() onchangetoalltrue() onchangetoanyfalse() onchangetoallfalse()",
                heard(lab, "SetStateATrue", "SetStateATrue", "SetStateBTrue", "ToggleStateA", "SetStateBFalse"));
    }

    @Test
    void aRegisteredEntityBecomesTheActivator() {
        Lab lab = new Lab(
                "logic_register_activator targetname=a OnRegisteredActivate2=!activator,FireUser1,,0,-1",
                "info_target targetname=b OnUser1=x,Reached,,0,-1");
        assertEquals(
                "reached()",
                heard(lab, "FireRegisteredAsActivator2", "RegisterEntity b", "FireRegisteredAsActivator2"));
    }

    @Test
    void aPlayersProxySetsAndTellsHealth() {
        Lab lab = new Lab(wired("logic_playerproxy", "PlayerHealth"));
        assertEquals("", heard(lab, "RequestPlayerHealth", "SetPlayerHealth 1"));
        Puppet player = lab.enter(Vec3.ZERO);
        assertEquals("playerhealth(100)", heard(lab, "RequestPlayerHealth", "SetPlayerHealth 40"));
        assertEquals(40, player.health);
    }

    @Test
    void anInstancesProxyPassesItsInputOn() {
        assertEquals(
                "onproxyrelay12()",
                heard(new Lab(wired("func_instance_io_proxy", "OnProxyRelay1 OnProxyRelay12")), "OnProxyRelay12"));
    }

    @Test
    void aCounterHitsALimitOnceUntilItLeavesIt() {
        Lab lab = new Lab(wired("math_counter min=3 max=1 startvalue=2.9", "OutValue OnHitMax OnHitMin"));
        assertEquals("onhitmax() outvalue(3) outvalue(3)", heard(lab, "Add 5", "Add 1", "Add"));
        assertEquals(
                "outvalue(1.5) outvalue(1.5) onhitmax() outvalue(3)", heard(lab, "Divide 2", "Divide 0", "Multiply 2"));
        assertEquals("", heard(lab, "SetValueNoFire 0", "Disable", "Add 1"));
        assertEquals("onhitmin() outvalue(1)", heard(lab, "SetHitMax 9"));
    }

    @Test
    void aCounterWithNoLimitsStaysFinite() {
        Lab lab = new Lab(wired("math_counter startvalue=7", "OnGetValue OnHitMax"));
        assertEquals("ongetvalue(0)", heard(lab, "Multiply 1e38", "Multiply 1e38", "Multiply 0", "GetValue"));
    }

    @Test
    void rangesAreMapped() {
        String remap = wired("math_remap in1=10 in2=0 out1=100 out2=200", "OutValue");
        assertEquals("outvalue(125) outvalue(300)", heard(new Lab(remap), "InValue 2.5", "InValue 20"));
        assertEquals("", heard(new Lab(remap + " spawnflags=1"), "InValue 20"));
        assertEquals("outvalue(200)", heard(new Lab(remap + " spawnflags=2"), "InValue 20"));
        Lab blend = new Lab(wired("math_colorblend colormin=0 100 255 colormax=255 100 0", "OutColor"));
        assertEquals("outcolor(127 100 127) outcolor(255 100 0)", heard(blend, "InValue 0.5", "InValue 9"));
    }

    @Test
    void aGlobalStateGatesAutosAndMasters() {
        Lab lab = new Lab(
                wired("env_global globalstate=Power spawnflags=1 initialstate=0", "Counter"),
                "logic_auto globalstate=power OnMapSpawn=x,Spawned,,0,-1",
                "multisource targetname=gate globalstate=POWER");
        assertFalse(Master.isTriggered(lab.run(0.3).logic(), "gate", null));
        assertEquals("counter(6)", heard(lab, "Toggle", "SetCounter 4", "AddToCounter 2", "GetCounter"));
        assertTrue(Master.isTriggered(lab.logic(), "gate", null));
        Auto.reenter(lab.logic());
        assertEquals("spawned()", heard(lab.run(0.3), "Remove", "Toggle"));
        assertFalse(Master.isTriggered(lab.logic(), "gate", null));
    }

    @Test
    void aMasterOpensWhenEverySourceHasUsedIt() {
        Lab lab = new Lab(
                wired("multisource", "OnTrigger"),
                "info_target targetname=b target=a OnUser1=a,Use,,0,-1",
                "info_target targetname=c target=a OnUser1=a,Use,,0,-1");
        assertEquals("", heard(lab.run(0.2).fire("b", "FireUser1")));
        assertEquals("ontrigger()", heard(lab.fire("c", "FireUser1")));
        assertFalse(Master.isTriggered(lab.fire("b", "FireUser1").logic(), "a", null));
    }

    @Test
    void filtersJudgeNamesClassesAndDamage() {
        Lab lab = new Lab(
                "filter_activator_name targetname=named filtername=Box*",
                "filter_activator_class targetname=notplayer filterclass=player Negated=1",
                "filter_multi targetname=both Filter01=named Filter03=notplayer Negated=Allow entities that match criteria",
                "filter_multi targetname=either FilterType=1 Filter01=named Filter02=notplayer",
                "filter_damage_type targetname=falls damagetype=32",
                "info_target targetname=box1");
        lab.enter(Vec3.ZERO);
        Logic logic = lab.logic();
        assertTrue(Filter.passes(logic, "both", logic.first("box1")));
        assertFalse(Filter.passes(logic, "both", logic.first("falls")));
        assertTrue(Filter.passes(logic, "either", logic.first("falls")));
        assertFalse(Filter.passes(logic, "either", logic.player(null)));
        assertFalse(Filter.passes(logic, "named", null));
        assertTrue(Filter.passes(logic, "absent", null));
        assertTrue(Filter.passesDamage(logic, "falls", null, 32));
        assertFalse(Filter.passesDamage(logic, "falls", null, 33));
    }

    @Test
    void filtersInACycleStillAnswer() {
        assertEquals(
                "onfail()",
                heard(
                        new Lab(wired("filter_multi FilterType=1 Filter01=a Filter02=a Filter03=a", "OnPass OnFail")),
                        "TestActivator"));
    }

    @Test
    void aMeasuredMoveIsCopiedToScale() {
        Lab lab = new Lab(
                "logic_measure_movement MeasureTarget=m MeasureReference=r Target=t TargetReference=base TargetScale=2",
                "info_target targetname=m origin=110 0 0",
                "info_target targetname=r origin=100 0 0",
                "info_target targetname=t",
                "info_target targetname=base origin=0 0 50 angles=0 90 0");
        assertEquals(
                0,
                lab.run(0.05)
                        .logic()
                        .first("t")
                        .origin()
                        .minus(new Vec3(0, 5, 50))
                        .length(),
                1e-9);
    }

    @Test
    void gaugesTellWhatTheyMeasure() {
        String target = "info_target targetname=t origin=3 4 0";
        assertEquals(
                "distance(5)", heard(new Lab(wired("point_proximity_sensor target=t", "Distance"), target).run(0.1)));
        assertEquals("line(3 4 0)", heard(new Lab(wired("logic_lineto target=t", "Line"), target).run(0.1)));
        Lab lab = new Lab(
                wired(
                        "point_anglesensor target=t lookatname=a tolerance=10 duration=0.2 origin=3 90 0",
                        "OnFacingLookat OnNotFacingLookat"),
                target);
        assertEquals("onnotfacinglookat()", heard(lab.run(0.5), "Test"));
        assertEquals("", heard(lab.fire("t", "AddOutput", "angles 0 85 0").run(0.1)));
        assertEquals("onfacinglookat()", heard(lab.run(1)));
    }

    @Test
    void aLightsStyleFollowsItsPatternAndOutlastsIt() {
        Lab lab = new Lab("light targetname=a style=33 spawnflags=1 defaultstyle=4", "light_spot style=5");
        Supplier<String> pattern =
                () -> LightStyles.of(lab.mirror()).styles().getFirst().pattern();
        assertEquals(
                List.of(new LightStyles.Style(33, "a")),
                LightStyles.of(lab.mirror()).styles());
        lab.fire("a", "Toggle");
        assertEquals("mamamamamama", pattern.get());
        lab.fire("a", "FadeToPattern", "jz").run(0.1);
        assertEquals("k", pattern.get());
        lab.run(0.2).fire("a", "Kill");
        assertEquals("jz", pattern.get());
        assertEquals(0, new LightStyles.Style(33, "ma").brightness(0.15));
    }
}

package src2mc.core.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** Outputs, names and parents, on entities that have no behaviour of their own. */
class EventTest {
    private static Lab users(String outputs, String... others) {
        return new Lab(Stream.concat(Stream.of("info_target targetname=a " + outputs), Stream.of(others))
                .toArray(String[]::new));
    }

    @Test
    void connectionsFireLastFirstAndThenByDelay() {
        Lab lab = users("OnUser1=x,Late,,0.1,-1 OnUser1=x,Second,,0,-1 OnUser1=x,First,7,0,-1")
                .fire("a", "FireUser1");
        assertEquals(List.of("first(7)", "second()"), lab.take("x"));
        assertEquals(List.of(), lab.run(0.05).take("x"));
        assertEquals(List.of("late()"), lab.run(0.05).take("x"));
    }

    @Test
    void aConnectionFiresOnlySoOften() {
        Lab lab = users("OnUser1=x,Twice,,0,2");
        IntStream.range(0, 3).forEach(time -> lab.fire("a", "FireUser1"));
        assertEquals(List.of("twice()", "twice()"), lab.take("x"));
    }

    @Test
    void aParameterOfItsOwnSkipsTheOutputsDelay() {
        Lab lab = users("OnUser1=x,Own,1,0,-1 OnUser1=x,Carried,,0,-1");
        lab.logic().first("a").fire("onuser1", new Input("5", null, null), 1);
        assertEquals(List.of("own(1)"), lab.run(0.5).take("x"));
        assertEquals(List.of("carried(5)"), lab.run(0.6).take("x"));
    }

    @Test
    void aTargetIsFoundOnArrivalByNameAndElseByClass() {
        Lab lab = users("OnUser1=Lamp*,Kill,,0.2,-1", "thing targetname=lamp1", "thing targetname=b", "lampshade");
        lab.fire("a", "FireUser1").fire("b", "AddOutput", "targetname LAMP2").run(0.2);
        assertEquals(
                List.of(0, 3), lab.logic().entities().stream().map(Entity::id).toList());
        assertEquals(1, lab.fire("a", "FireUser1").run(0.2).logic().entities().size());
    }

    @Test
    void theSpecialNamesFollowTheChain() {
        Lab lab = users(
                "OnUser1=!activator,AddOutput,targetname chosen,0,-1 OnUser1=!self,AddOutput,skin 2,0,-1 OnUser2=!player,AddOutput,skin 3,0,-1 OnUser2=!caller,Kill,,0,-1");
        lab.enter(Vec3.ZERO);
        lab.enter(Vec3.ZERO);
        lab.logic().first("a").fire("onuser1", lab.logic().players().get(1));
        assertEquals(
                List.of("", "chosen"),
                lab.run(0.05).logic().players().stream().map(Entity::name).toList());
        assertEquals(2, lab.logic().first("a").look().skin());
        lab.logic().first("a").fire("onuser2", null);
        assertEquals(
                List.of(3, 0),
                lab.run(0.05).logic().players().stream()
                        .map(player -> player.look().skin())
                        .toList());
        assertNull(lab.logic().first("a"));
    }

    @Test
    void addOutputAddsAConnectionThatFiresFirst() {
        Lab lab = users("OnUser1=x,Old,,0,-1").fire("a", "AddOutput", "OnUser1 x:New:3:0:1");
        lab.fire("a", "FireUser1").fire("a", "FireUser1");
        assertEquals(List.of("new(3)", "old()", "old()"), lab.take("x"));
    }

    @Test
    void whatAKilledEntityFiredStillArrives() {
        Lab lab = users("OnUser1=x,Echo,,1,-1", "thing targetname=b parentname=a", "thing parentname=b", "thing");
        lab.fire("a", "FireUser1").fire("a", "Kill");
        assertEquals(List.of(3), lab.logic().entities().stream().map(Entity::id).toList());
        assertEquals(List.of("echo()"), lab.run(1).take("x"));
    }

    @Test
    void aChildKeepsItsPlaceAndThenFollows() {
        Lab lab = users("origin=10 0 0", "thing targetname=b model=x.mdl origin=30 0 0");
        lab.fire("b", "SetParent", "a").fire("a", "SetParent", "b").fire("a", "AddOutput", "angles 0 90 0");
        assertNull(lab.logic().first("a").parent());
        assertEquals(
                0, lab.mirror().pose(1, 1).origin().minus(new Vec3(10, 20, 0)).length(), 1e-9);
        lab.fire("b", "ClearParent").fire("a", "AddOutput", "origin 0 0 99");
        assertEquals(
                0, lab.mirror().pose(1, 1).origin().minus(new Vec3(10, 20, 0)).length(), 1e-9);
    }

    @Test
    void anEndlessChainIsCutOffWithAWarning() {
        Lab lab = users("OnUser1=a,FireUser1,,0,-1 OnUser1=a,FireUser1,,0,-1 OnUser2=x,Later,,1,-1");
        lab.fire("a", "FireUser2").fire("a", "FireUser1").run(1);
        assertEquals(1, lab.warnings.size());
        assertTrue(lab.warnings.getFirst().startsWith("src2mc::endless_chain"));
        assertEquals(List.of("later()"), lab.take("x"));
        assertEquals(0, lab.logic().pendingEvents());
    }

    @Test
    void aChainThatMultipliesSlowlyIsDroppedAndTheRestGoesOn() {
        Lab lab = users(
                "OnUser1=a,FireUser1,,1,-1 OnUser1=a,FireUser1,,1.37,-1 OnUser1=a,FireUser1,,2.11,-1 OnUser2=x,Later,,40,-1");
        Logic logic = lab.fire("a", "FireUser1").fire("a", "FireUser2").logic();
        IntStream.range(0, 900).forEach(step -> logic.step());
        assertEquals(List.of("later()"), lab.take("x"));
        assertEquals(0, logic.pendingEvents());
        assertTrue(lab.warnings.getFirst().contains("a.fireuser1"));
    }

    @Test
    void aChainThatIsStartedAgainInEveryTickGetsOnlyItsAllowance() {
        Logic logic = new Lab(
                        "point_template targetname=t template01=x spawnflags=2 OnEntitySpawned=t,ForceSpawn,,0,-1 OnEntitySpawned=x,Kill,,0,-1",
                        "info_target targetname=x",
                        "logic_timer RefireTime=0.01 OnTimer=t,ForceSpawn,,0,-1")
                .logic();
        IntStream.range(0, 30).forEach(step -> logic.step());
        assertTrue(logic.tally().events() > 10_000 && logic.clock.nextId < (10_000 + 100 * 500) / 4);
    }

    @Test
    void anUnknownInputIsCountedByClass() {
        Lab lab = users("skin=0").fire("a", "Dance").fire("a", "Dance");
        assertEquals(Map.of("info_target.dance", 2L), lab.logic().tally().unhandled());
    }

    @Test
    void anglesTurnAsSourcesDo() {
        Vec3 angles = new Vec3(30, 120, -45);
        assertEquals(0, Pose.of(Vec3.ZERO, angles).angles().minus(angles).length(), 1e-9);
        assertEquals(
                0,
                Pose.of(Vec3.ZERO, new Vec3(90, 0, 0))
                        .forward()
                        .minus(new Vec3(0, 0, -1))
                        .length(),
                1e-9);
        assertEquals(
                1,
                Pose.of(Vec3.ZERO, new Vec3(0, 0, 90)).turn(new Vec3(0, 1, 0)).z(),
                1e-9);
        Pose pose = Pose.of(new Vec3(1, 2, 3), angles);
        assertEquals(
                0,
                pose.toBlocks()
                        .apply(angles.toBlocks())
                        .minus(pose.apply(angles).toBlocks())
                        .length(),
                1e-9);
    }
}

package src2mc.core.logic.movers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static src2mc.core.logic.movers.Yard.assertNear;
import static src2mc.core.logic.movers.Yard.log;
import static src2mc.core.logic.movers.Yard.place;
import static src2mc.core.logic.movers.Yard.yaw;

import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Puppet;
import src2mc.core.space.Vec3;

class TrainTest {
    private static final String TRAIN =
            "func_tracktrain targetname=t box=-8 -8 -2 8 8 0 target=a height=4 wheels=20 startspeed=100";

    private static String node(String name, String keys) {
        return "path_track targetname=" + name + " OnPass=log," + name + ",,0,-1 " + keys;
    }

    /** 100 units along +x to b, and 100 along +y to c. The branch from b leads along -y. */
    private static Lab corner(String train, String b, String c) {
        Lab lab = new Lab(
                        TRAIN + train,
                        node("a", "origin=0 0 0 target=b"),
                        node("b", "origin=100 0 0 target=c altpath=side" + b),
                        node("c", "origin=100 100 0" + c),
                        node("side", "origin=100 -100 0"))
                .run(0.05);
        assertEquals("a", log(lab));
        return lab;
    }

    @Test
    void aTrainPassesEachNodeEarlyAndItsDeadEndOnArrival() {
        Lab lab = corner("", "", "").fire("t", "StartForward");
        assertEquals("", log(lab.run(0.8)));
        assertEquals("b", log(lab.run(0.1)));
        assertEquals("", log(lab.run(0.95)));
        assertEquals("c", log(lab.run(0.2)));
        assertNear(new Vec3(100, 100, 4), place(lab, "t"));
        assertEquals(90, yaw(lab, "t"), 3);
        assertEquals("b a", log(lab.fire("t", "StartBackward").run(2.1)));
        assertNear(new Vec3(0, 0, 4), place(lab, "t"));
        assertEquals(0, yaw(lab, "t"), 3);
    }

    @Test
    void everyStepIsAsLongThoughTicksDoNotDivideIt() {
        Lab lab = corner("", "", "").fire("t", "StartForward");
        for (int step = 0; step < 10; step++) {
            double before = place(lab, "t").x();
            assertEquals(5, place(lab.run(0.05), "t").x() - before, 1e-9);
        }
    }

    @Test
    void itTakesAnEnabledBranchAndStopsBeforeADisabledNode() {
        Lab branched = corner("", "", "").fire("b", "EnableAlternatePath").fire("t", "StartForward");
        assertEquals("b side", log(branched.run(2.1)));
        Lab barred = corner("", "", " spawnflags=1").fire("t", "StartForward").run(1.5);
        assertNear(new Vec3(100, 0, 4), place(barred, "t"));
        barred.fire("c", "EnablePath").fire("t", "Resume").run(1.1);
        assertNear(new Vec3(100, 100, 4), place(barred, "t"));
    }

    @Test
    void onlyATrainWithoutControlsTakesANodesSpeed() {
        assertEquals(
                "b c",
                log(corner(" spawnflags=2", " speed=400", "")
                        .fire("t", "StartForward")
                        .run(1.25)));
        assertEquals(
                "b", log(corner("", " speed=400", "").fire("t", "StartForward").run(1.25)));
    }

    @Test
    void aFixedTrainKeepsItsAnglesAndABlendedOneTurnsAllTheWay() {
        assertEquals(
                30,
                yaw(
                        corner(" spawnflags=16 angles=0 30 0", "", "")
                                .fire("t", "Toggle")
                                .run(1.5),
                        "t"),
                1e-6);
        assertEquals(
                45, yaw(corner(" orientationtype=2", "", "").fire("t", "Toggle").run(0.45), "t"), 3);
    }

    @Test
    void itJumpsToANodeThatTeleports() {
        Lab lab = corner("", "", " spawnflags=16").fire("t", "StartForward").run(0.95);
        assertNear(new Vec3(100, 100, 4), place(lab, "t"));
    }

    @Test
    void aPassengerDoesNotBlockIt() {
        Lab lab = new Lab(
                TRAIN + " speed=100 spawnflags=17",
                node("a", "origin=0 0 5000 target=b"),
                node("b", "origin=0 0 5100"));
        Puppet rider = lab.enter(new Vec3(0, 0, 5004));
        for (int step = 0; step < 25; step++) {
            rider.feet = place(lab.run(0.05), "t");
        }
        assertEquals("a b", log(lab));
    }

    @Test
    void aShuttleWaitsAtItsCorners() {
        Lab lab = new Lab(
                "func_train targetname=t box=0 0 0 20 20 20 target=a speed=200",
                "path_corner targetname=a target=b spawnflags=1 OnPass=log,a,,0,-1",
                "path_corner targetname=b target=a origin=100 0 0 wait=1 OnPass=log,b,,0,-1");
        assertEquals("b", log(lab.fire("t", "Start").run(1.4)));
        assertNear(new Vec3(90, -10, -10), place(lab, "t"));
        assertEquals("a", log(lab.run(2)));
        assertNear(new Vec3(-10, -10, -10), place(lab, "t"));
    }

    @Test
    void useStartsAndStopsAShuttle() {
        Lab lab = shuttle().fire("t", "Use").run(0.3).fire("t", "Use");
        Vec3 stopped = place(lab, "t");
        assertEquals(35, stopped.x(), 2);
        assertNear(stopped, place(lab.run(1), "t"));
        assertEquals("b", log(lab.fire("t", "Use").run(1)));
    }

    @Test
    void aShuttleKeepsToAnAddedTargetAndSpeedThroughAStop() {
        Lab lab =
                shuttle().fire("t", "AddOutput", "target c").fire("t", "Start").fire("t", "Stop");
        assertEquals(
                "c",
                log(lab.fire("t", "AddOutput", "speed 1000").fire("t", "Start").run(0.2)));
        assertEquals(
                "c",
                log(shuttle()
                        .fire("a", "AddOutput", "target c")
                        .fire("t", "Start")
                        .run(1.2)));
    }

    private static Lab shuttle() {
        return new Lab(
                "func_train targetname=t box=-8 -8 -8 8 8 8 target=a",
                "path_corner targetname=a target=b",
                "path_corner targetname=b origin=100 0 0 OnPass=log,b,,0,-1",
                "path_corner targetname=c origin=0 100 0 OnPass=log,c,,0,-1");
    }

    @Test
    void anAddedSpeedChangesAMovingTrainButNotItsTopSpeed() {
        Lab lab = new Lab(TRAIN + " startspeed=0", node("a", "target=b"), node("b", "origin=9000 0 0"));
        assertEquals(
                0, place(lab.fire("t", "AddOutput", "speed 500").run(0.5), "t").x());
        assertEquals(100, secondsWay(lab.fire("t", "StartForward")), 1);
        assertEquals(900, secondsWay(lab.fire("t", "AddOutput", "speed 900")), 1);
        assertEquals(100, secondsWay(lab.fire("t", "StartForward")), 1);
        lab.fire("t", "Stop").fire("t", "AddOutput", "height 10").fire("t", "TeleportToPathTrack", "a");
        assertNear(new Vec3(0, 0, 10), place(lab, "t"));
    }

    private static double secondsWay(Lab lab) {
        double before = place(lab, "t").x();
        return place(lab.run(1), "t").x() - before;
    }

    @Test
    void aWalkSkipsTheLapsOfARingAndStaysPutOnOneOfNoLength() {
        Lab lab = new Lab(
                node("in", "origin=-10 0 0 target=a"),
                node("a", "target=b"),
                node("b", "origin=1 0 0 target=a"),
                node("p", "target=q"),
                node("q", "target=r"),
                node("r", "target=p"));
        Track in = (Track) lab.logic().first("in");
        assertNear(new Vec3(0.75, 0, 0), in.walk(in.place(), 5011.25).place());
        Track knot = (Track) lab.logic().first("p");
        assertEquals(new Track.Reach(knot, Vec3.ZERO), knot.walk(Vec3.ZERO, 10));
    }
}

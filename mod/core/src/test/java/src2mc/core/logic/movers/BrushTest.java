package src2mc.core.logic.movers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.core.logic.movers.Yard.ALOFT;
import static src2mc.core.logic.movers.Yard.FLOOR;
import static src2mc.core.logic.movers.Yard.hit;
import static src2mc.core.logic.movers.Yard.log;
import static src2mc.core.logic.movers.Yard.logged;
import static src2mc.core.logic.movers.Yard.place;
import static src2mc.core.logic.movers.Yard.yaw;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Puppet;
import src2mc.core.net.Appearance;
import src2mc.core.space.Vec3;

class BrushTest {
    private static final String SLAB = " targetname=m box=-32 -32 -8 32 32 0" + ALOFT;
    private static final String BREAKABLE = "func_breakable" + SLAB + logged("OnBreak", "OnHealthChanged");

    private static String state(Lab lab) {
        Appearance appearance = lab.mirror().fact(0, Appearance.class);
        return (appearance.look().isVisible() ? "shown " : "hidden ") + (appearance.isSolid() ? "solid" : "passable");
    }

    private static double turnInAStep(Lab lab) {
        double before = yaw(lab, "m");
        return Math.IEEEremainder(yaw(lab.run(0.05), "m") - before, 360);
    }

    @Test
    void aBrushIsSolidAsItsSolidityAndItsSwitchSay() {
        assertEquals("hidden passable", state(new Lab("func_brush StartDisabled=1" + SLAB)));
        assertEquals("shown solid", state(new Lab("func_brush StartDisabled=1" + SLAB).fire("m", "Enable")));
        assertEquals("hidden solid", state(new Lab("func_brush Solidity=2" + SLAB).fire("m", "Disable")));
        assertEquals("shown passable", state(new Lab("func_brush Solidity=1" + SLAB)));
        assertEquals("shown solid", state(new Lab("func_wall_toggle spawnflags=1" + SLAB).fire("m", "Toggle")));
    }

    @Test
    void aPistonWasBuiltAtItsStartPosition() {
        Lab lab = new Lab("func_movelinear movedistance=100 startposition=0.25 speed=200" + SLAB
                + logged("OnFullyOpen", "OnFullyClosed"));
        assertEquals(
                25, place(lab.fire("m", "SetPosition", "0.5").run(0.2), "m").x(), 1e-6);
        assertEquals("onfullyclosed", log(lab.fire("m", "Close").run(0.3).fire("m", "Close")));
        double halted =
                place(lab.fire("m", "Open").fire("m", "SetSpeed", "0"), "m").x();
        assertEquals(halted, place(lab.run(1), "m").x());
        assertEquals("onfullyopen", log(lab.fire("m", "SetSpeed", "1000").run(0.15)));
    }

    @Test
    void aRotatorKeepsItsSpeedBetweenItsStepsOfSpeed() {
        Lab lab = new Lab("func_rotating maxspeed=100 fanfriction=100 spawnflags=16" + SLAB);
        assertEquals(1, turnInAStep(lab.fire("m", "Start").run(0.1)), 1e-6);
        assertEquals(5, turnInAStep(lab.run(0.4)), 1e-6);
        assertEquals(-5, turnInAStep(lab.fire("m", "Reverse").run(1.7)), 1e-6);
        assertEquals(0, turnInAStep(lab.fire("m", "Stop").run(1.1)), 1e-6);
    }

    @Test
    void aRotatorStopsWhereItStarted() {
        Lab lab = new Lab("func_rotating maxspeed=200 spawnflags=1 angles=0 10 0" + SLAB).run(0.5);
        assertEquals(71, yaw(lab, "m"), 1);
        assertEquals(10, yaw(lab.fire("m", "StopAtStartPos").run(2), "m"), 1e-6);
    }

    @Test
    void aPlatformRisesUnderAPlayer() {
        Lab lab = new Lab("func_plat box=-32 -32 -8 32 32 0 height=30" + ALOFT);
        assertEquals(FLOOR - 30, lab.run(0.2).logic().entity(0).origin().z());
        lab.enter(new Vec3(0, 0, FLOOR - 30));
        assertEquals(FLOOR, lab.run(0.4).logic().entity(0).origin().z());
        assertEquals(FLOOR - 30, lab.run(3.15).logic().entity(0).origin().z(), 15);
    }

    @Test
    void aBreakableLosesItsHealthAndThenItsChildren() {
        Lab lab = new Lab(BREAKABLE + " health=40", "info_target targetname=child parentname=m");
        assertEquals("onhealthchanged(0.25)", log(hit(lab, "m", 30)));
        assertEquals("onhealthchanged(0) onbreak", log(hit(lab, "m", 30)));
        assertEquals("hidden passable", state(lab));
        assertNull(lab.fire("m", "Break").run(0.1).logic().first("child"));
        assertEquals("", log(lab));
    }

    @Test
    void someBreakOnlyByInputAndSomeNever() {
        Lab lab = hit(new Lab(BREAKABLE + " health=1 spawnflags=1"), "m", 30);
        assertEquals("", log(lab));
        assertEquals("onbreak", log(lab.fire("m", "Break")));
        assertEquals(
                "",
                log(hit(new Lab(BREAKABLE + " health=1 material=7"), "m", 30).fire("m", "Break")));
    }

    @Test
    void weightBreaksItAfterItsDelayAndSpeedAtOnce() {
        Lab weak = new Lab(BREAKABLE + " health=9 spawnflags=4 PressureDelay=0.5");
        weak.enter(new Vec3(0, 0, FLOOR));
        assertEquals("", log(weak.run(0.45)));
        assertEquals("onbreak", log(weak.run(0.15)));
        Lab brittle = new Lab(BREAKABLE + " health=2 spawnflags=2");
        Puppet runner = brittle.enter(new Vec3(0, 0, FLOOR));
        assertEquals("", log(brittle.run(0.1)));
        runner.velocity = new Vec3(250, 0, 0);
        assertEquals("onbreak", log(brittle.run(0.1)));
    }

    @Test
    void noKeysMakeAMoverThrowOrLeaveTheMap() {
        String[] classes =
                ("func_door func_door_rotating prop_door_rotating func_button func_rot_button momentary_rot_button "
                                + "func_movelinear func_rotating func_tracktrain func_train func_plat func_breakable")
                        .split(" ");
        String[] inputs = ("Open Toggle Press Use SetPosition SetSpeed Start StartForward Reverse SetSpeedDirAccel "
                        + "StopAtStartPos Close StartBackward Resume AddHealth Kill")
                .split(" ");
        for (String number : List.of("0", "-5", "1e-30", "3e38")) {
            String keys = Stream.of("speed startspeed maxspeed distance movedistance lip wait wheels bank height "
                            + "fanfriction returnspeed manualaccelspeed health volume")
                    .flatMap(names -> Stream.of(names.split(" ")))
                    .map(key -> " " + key + "=" + number)
                    .collect(Collectors.joining());
            List<String> entities = new ArrayList<>(List.of(
                    "path_track targetname=a target=b speed=" + number,
                    "path_track targetname=b target=a",
                    "path_corner targetname=c target=c"));
            for (String kind : classes) {
                entities.add(kind + SLAB + keys + " spawnflags=1042 velocitytype=1 chainstodoor=m target="
                        + (kind.equals("func_train") ? "c" : "a"));
            }
            Lab lab = new Lab(entities.toArray(String[]::new));
            lab.enter(new Vec3(0, 0, FLOOR));
            for (String input : inputs) {
                lab.fire("m", input, number).run(0.05);
                assertTrue(
                        lab.logic().entities().stream()
                                .allMatch(entity -> entity.origin().isFinite()),
                        input);
            }
            assertEquals(List.of(), lab.warnings);
        }
    }
}

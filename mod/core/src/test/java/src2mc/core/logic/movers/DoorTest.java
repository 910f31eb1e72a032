package src2mc.core.logic.movers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.core.logic.movers.Yard.ALOFT;
import static src2mc.core.logic.movers.Yard.FLOOR;
import static src2mc.core.logic.movers.Yard.assertNear;
import static src2mc.core.logic.movers.Yard.log;
import static src2mc.core.logic.movers.Yard.logged;
import static src2mc.core.logic.movers.Yard.place;
import static src2mc.core.logic.movers.Yard.use;
import static src2mc.core.logic.movers.Yard.yaw;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Puppet;
import src2mc.core.logic.sound.Sounding;
import src2mc.core.space.Vec3;

class DoorTest {
    private static final String OUTPUTS = logged(
            "OnOpen",
            "OnClose",
            "OnFullyOpen",
            "OnFullyClosed",
            "OnLockedUse",
            "OnBlockedClosing",
            "OnBlockedOpening",
            "OnUnblockedClosing",
            "OnUnblockedOpening");
    /** It slides 100 units along +x, in a second. */
    private static final String SLIDING = "func_door targetname=d box=0 -4 0 108 4 100 lip=8" + ALOFT + OUTPUTS;

    private static final String HINGED = " targetname=d box=-2 0 0 2 48 100 distance=90 speed=90" + ALOFT + OUTPUTS;
    private static final String JAMB = "func_brush box=-40 -40 0 0 40 200" + ALOFT;
    private static final Vec3 FAR = new Vec3(0, 900, FLOOR);

    @Test
    void aDoorOpensByItsLengthLessItsLipAndReturnsAfterItsWait() {
        Lab lab = new Lab(SLIDING + " wait=2").fire("d", "Open").run(0.45);
        assertEquals(48.5, place(lab, "d").x(), 1e-6);
        assertEquals("onopen", log(lab));
        assertEquals("", log(lab.run(0.5)));
        assertEquals("onfullyopen", log(lab.run(0.05)));
        assertNear(new Vec3(100, 0, FLOOR), place(lab, "d"));
        assertEquals("", log(lab.run(1.95)));
        assertEquals("onclose onfullyclosed", log(lab.run(1.1)));
        assertNear(new Vec3(0, 0, FLOOR), place(lab, "d"));
    }

    @Test
    void aMoveThatTurnsBackTakesOnlyTheWayItCame() {
        Lab lab = new Lab(SLIDING + " wait=-1").fire("d", "Open").run(0.25).fire("d", "Close");
        assertEquals("onopen onclose", log(lab.run(0.2)));
        assertEquals("onfullyclosed", log(lab.run(0.1)));
    }

    @Test
    void aLockStopsOpeningButNotClosing() {
        Lab lab = new Lab(SLIDING + " wait=-1 spawnflags=2304");
        lab.enter(FAR);
        assertEquals("onlockeduse", log(use(lab, "d").fire("d", "Open").fire("d", "Toggle")));
        use(lab.fire("d", "Unlock"), "d").run(1.1).fire("d", "Lock").fire("d", "Close");
        assertEquals("onopen onfullyopen onclose", log(lab));
    }

    @Test
    void theOldWayToStartOpenSwapsTheOutputsAndTheNewDoesNot() {
        Lab old = new Lab(SLIDING + " spawnflags=1");
        assertEquals(100, place(old, "d").x(), 1e-6);
        assertEquals("onclose onfullyopen", log(old.fire("d", "Close").run(1.1)));
        assertEquals(
                "onclose onfullyclosed",
                log(new Lab(SLIDING + " spawnpos=1").fire("d", "Close").run(1.1)));
    }

    @Test
    void aTouchOpensItOnceFromAsFarAsCollisionIsRounded() {
        Lab lab = new Lab(SLIDING + " spawnflags=1024 wait=-1");
        Puppet player = lab.enter(new Vec3(50, 0, FLOOR + 104));
        assertEquals("", log(lab.run(0.2)));
        player.feet = new Vec3(50, 0, FLOOR + 102);
        player.isGhost = true;
        assertEquals("", log(lab.run(0.2)));
        player.isGhost = false;
        assertEquals("onopen", log(lab.run(0.4)));
    }

    @Test
    void aUsePassesToTheChainedDoorAndNoFurther() {
        Lab lab = new Lab(
                SLIDING + " spawnflags=256 chainstodoor=e",
                "func_door targetname=e box=0 0 0 50 4 4 spawnflags=256 chainstodoor=d wait=-1");
        lab.enter(FAR);
        assertEquals("onopen", log(use(lab, "d").run(0.6)));
        assertEquals(50, place(lab, "e").x(), 1e-6);
    }

    @Test
    void aHingedDoorSwingsAwayFromItsUser() {
        for (String door : List.of("func_door_rotating wait=-1 spawnflags=256", "prop_door_rotating returndelay=-1")) {
            for (int side : new int[] {1, -1}) {
                Lab lab = new Lab(door + HINGED);
                lab.enter(new Vec3(40 * side, 30, FLOOR));
                assertEquals(90 * side, yaw(use(lab, "d").run(1.1), "d"), 1e-6, door);
            }
        }
    }

    @Test
    void aPlayerWithRoomIsNoObstacle() {
        Lab lab = new Lab(SLIDING + " spawnpos=1 dmg=5");
        Puppet player = lab.enter(new Vec3(80, 0, FLOOR));
        for (lab.fire("d", "Close"); place(lab, "d").x() > 0; lab.run(0.05)) {
            player.feet = new Vec3(Math.min(80, place(lab, "d").x() - 10), 0, FLOOR);
            assertEquals(100, player.health);
        }
        assertEquals("onclose onfullyclosed", log(lab.run(0.05)));
    }

    @Test
    void aBlockedDoorHurtsOnceAndTurnsBackWithThoseOfItsName() {
        Lab lab = new Lab(
                SLIDING + " spawnpos=1 dmg=5 wait=9",
                JAMB,
                "func_door targetname=d box=0 0 0 200 4 4 spawnpos=1 wait=9");
        Puppet player = lab.enter(new Vec3(10, 0, FLOOR));
        lab.fire("d", "Close").run(2);
        assertEquals("onclose onblockedclosing onopen onunblockedopening onfullyopen", log(lab));
        assertEquals(95, player.health);
        assertEquals(200, lab.logic().entity(2).origin().x(), 1e-6);
    }

    @Test
    void aForcedDoorPressesOnWithoutEnteringThePlayer() {
        Lab lab = new Lab(SLIDING + " spawnpos=1 dmg=1 forceclosed=1", JAMB);
        Puppet player = lab.enter(new Vec3(10, 0, FLOOR));
        lab.fire("d", "Close").run(1.5);
        assertEquals(24.5, place(lab, "d").x(), 2.75);
        assertEquals(50, player.health, 5);
        player.feet = FAR;
        assertEquals("onclose onblockedclosing onunblockedclosing onfullyclosed", log(lab.run(0.4)));
    }

    @Test
    void aThinFastDoorDoesNotPassThroughAPinnedPlayer() {
        Lab lab = new Lab(
                "func_door targetname=d box=0 -9 0 2 9 99 lip=-200 speed=2000 movedir=0 180 0 wait=-1 origin=40 0 5000",
                JAMB);
        lab.enter(new Vec3(10, 0, FLOOR));
        assertTrue(place(lab.fire("d", "Open").run(0.3), "d").x() > 20);
    }

    @Test
    void theMapsOwnFloorLeavesNoRoomUnderADoor() {
        Lab lab =
                new Lab("func_door targetname=d box=-8 -8 0 8 8 100 origin=224 400 0 movedir=-90 0 0 spawnpos=1 wait=-1"
                        + OUTPUTS);
        lab.enter(new Vec3(224, 400, 0));
        assertEquals("onclose onblockedclosing", log(lab.fire("d", "Close").run(2)));
        assertTrue(place(lab, "d").z() >= 58);
    }

    @Test
    void aPropDoorIsWorkedThroughTheFirstOfItsName() {
        Lab lab = new Lab(
                "prop_door_rotating returndelay=-1 spawnflags=8192" + HINGED,
                "prop_door_rotating targetname=d box=-2 -48 0 2 0 100 origin=0 96 5000 returndelay=-1");
        lab.enter(new Vec3(-60, 48, FLOOR));
        Entity second = lab.logic().entity(1);
        second.use(lab.logic().player(null), null);
        assertEquals("onopen onfullyopen", log(lab.run(1.1)));
        assertEquals(-90, yaw(lab, "d"), 1e-6);
        assertEquals(90, lab.logic().entity(1).pose().angles().y(), 1e-6);
        assertEquals(0, use(lab, "d").run(1.1).logic().entity(1).pose().angles().y(), 1e-6);
    }

    @Test
    void aPropDoorFiresOnOpenTwiceForTheInputAndWaitsForAClearDoorway() {
        Lab lab = new Lab("prop_door_rotating returndelay=0.2" + HINGED);
        Puppet player = lab.enter(FAR);
        assertEquals("onopen onopen onfullyopen", log(lab.fire("d", "Open").run(1.05)));
        player.feet = new Vec3(0, 30, FLOOR);
        assertEquals("", log(lab.run(1)));
        player.feet = FAR;
        assertEquals("onclose onfullyclosed", log(lab.run(1.4)));
    }

    @Test
    void aChildFollowsThroughAParentThatDoesNotMove() {
        Lab lab = new Lab(
                "func_door_rotating wait=-1" + HINGED,
                "info_target targetname=link parentname=d origin=5 5 5",
                "func_door targetname=child parentname=link box=0 0 0 20 4 4 origin=100 0 5000 wait=-1");
        lab.fire("d", "Open").fire("child", "Open").run(1.1);
        assertNear(new Vec3(0, 120, FLOOR), place(lab, "child"));
    }

    @Test
    void aDoorSoundsWhileItMovesAndOnceAsItArrives() {
        String sound = Lab.courtyard().sounds().scripts().keySet().stream()
                .sorted()
                .findFirst()
                .orElseThrow();
        Lab lab = new Lab(SLIDING + " wait=-1 noise1=" + sound + " noise2=" + sound).fire("d", "Open");
        assertEquals(sound, lab.mirror().fact(0, Sounding.class).sound().name());
        assertEquals(0, lab.cues.size());
        assertNull(lab.run(1.1).mirror().fact(0, Sounding.class));
        assertEquals(1, lab.cues.size());
    }
}

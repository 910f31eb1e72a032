package src2mc.core.logic.movers;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static src2mc.core.logic.movers.Yard.ALOFT;
import static src2mc.core.logic.movers.Yard.FLOOR;
import static src2mc.core.logic.movers.Yard.hit;
import static src2mc.core.logic.movers.Yard.log;
import static src2mc.core.logic.movers.Yard.logged;
import static src2mc.core.logic.movers.Yard.place;
import static src2mc.core.logic.movers.Yard.use;
import static src2mc.core.logic.movers.Yard.yaw;

import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.space.Vec3;

class ButtonTest {
    private static final String KEYS = " targetname=b box=0 0 0 12 8 8" + ALOFT
            + logged(
                    "OnPressed",
                    "OnIn",
                    "OnOut",
                    "OnUseLocked",
                    "OnDamaged",
                    "OnUnpressed",
                    "OnFullyClosed",
                    "OnReachedPosition");

    private static Lab lab(String button) {
        Lab lab = new Lab(button + KEYS);
        lab.enter(new Vec3(-50, 0, FLOOR));
        return lab;
    }

    @Test
    void aButtonSinksByItsDepthAndComesBackAfterASecond() {
        Lab lab = use(lab("func_button spawnflags=1024"), "b");
        assertEquals("onpressed onin", log(use(lab, "b").run(0.2)));
        assertEquals(8, place(lab, "b").x(), 1e-6);
        assertEquals("", log(use(lab, "b").run(0.9)));
        assertEquals("onout", log(lab.run(0.3)));
    }

    @Test
    void oneThatDoesNotMoveIsInBeforeItsOwnLockArrives() {
        Lab lab = use(lab("func_button spawnflags=1025 OnPressed=b,Lock,,0,-1"), "b")
                .run(1.1);
        assertEquals("onpressed onin onout", log(lab));
        assertEquals("onuselocked", log(use(use(lab, "b"), "b")));
    }

    @Test
    void aToggleStaysInUntilItIsPressedAgain() {
        Lab lab = use(lab("func_rot_button spawnflags=1056 distance=20"), "b").run(2);
        assertEquals(20, yaw(lab, "b"), 1e-6);
        assertEquals("onpressed onin onpressed onout", log(use(lab, "b").run(0.6)));
    }

    @Test
    void onlyItsFlagsLetAUseATouchOrABlowPressIt() {
        assertEquals("ondamaged", log(hit(use(lab("func_button spawnflags=1"), "b"), "b", 5)));
        assertEquals("ondamaged onpressed onin", log(hit(lab("func_button spawnflags=513"), "b", 5)));
        Lab lab = lab("func_button spawnflags=257");
        lab.enter(new Vec3(-10, 0, FLOOR));
        assertEquals("onpressed onin", log(lab.run(0.5)));
    }

    @Test
    void pressInAndPressOutWorkOnlyOneWay() {
        Lab lab = lab("func_button spawnflags=1 wait=-1").fire("b", "PressOut");
        assertEquals(
                "onpressed onin",
                log(lab.fire("b", "PressIn").fire("b", "PressIn").run(1.5)));
        assertEquals("onpressed onout", log(lab.fire("b", "PressOut")));
    }

    @Test
    void aWheelTurnsWhileHeldAndSpringsBack() {
        Lab lab = lab(
                "momentary_rot_button spawnflags=1024 distance=90 speed=90 returnspeed=180 Position=gauge,At,,0,-1");
        for (int presses = 0; presses < 6; presses++) {
            use(lab, "b").run(0.15);
        }
        assertEquals("onpressed onfullyclosed", log(lab));
        assertEquals("at(1)", lab.take("gauge").getLast());
        assertEquals("onunpressed", log(lab.run(1)));
        assertEquals("at(0)", lab.take("gauge").getLast());
    }

    @Test
    void aWheelGoesToAPositionFromWhereItWasBuilt() {
        Lab lab = lab("momentary_rot_button distance=80 startposition=0.5").fire("b", "SetPosition", "0.25");
        assertEquals("onreachedposition", log(lab.run(0.3)));
        assertEquals(-20, yaw(lab, "b"), 1e-6);
    }
}

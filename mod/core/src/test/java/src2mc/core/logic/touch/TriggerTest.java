package src2mc.core.logic.touch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Puppet;
import src2mc.core.space.Vec3;

class TriggerTest {
    private static final String HERE = " targetname=t box=-32 -32 0 32 32 64 ";
    private static final String EDGES =
            "OnStartTouch=x,start,,0,-1 OnStartTouchAll=x,all,,0,-1 OnEndTouch=x,end,,0,-1 OnEndTouchAll=x,none,,0,-1";
    private static final String FIRES = " OnTrigger=x,go,,0,-1";
    private static final Vec3 OUTSIDE = new Vec3(200, 0, 0);

    private static List<String> heard(Lab lab) {
        return lab.run(Logic.STEP).take("x");
    }

    @Test
    void twoPlayersComeAndGo() {
        Lab lab = new Lab("trigger_multiple spawnflags=1" + HERE + EDGES);
        Puppet first = lab.enter(Vec3.ZERO);
        assertEquals(List.of("start()", "all()"), heard(lab));
        lab.enter(Vec3.ZERO);
        assertEquals(List.of("start()"), heard(lab));
        first.feet = OUTSIDE;
        assertEquals(List.of("end()"), heard(lab));
        lab.logic().players().getLast().remove();
        assertEquals(List.of("end()", "none()"), heard(lab));
    }

    @Test
    void onceFiresForTheFirstPlayerEvenIfAGhostAndThenGoes() {
        Lab lab = new Lab("trigger_once spawnflags=1" + HERE + "OnTrigger=!activator,AddOutput,targetname won,0,-1");
        lab.enter(Vec3.ZERO).isGhost = true;
        lab.enter(Vec3.ZERO);
        lab.run(0.5);
        assertEquals(
                List.of("won", ""),
                lab.logic().players().stream().map(Entity::name).toList());
        assertNull(lab.logic().first("t"));
    }

    @Test
    void aWaitOfZeroIsAFifthOfASecond() {
        Lab lab = new Lab("trigger_multiple spawnflags=1 wait=0" + HERE + FIRES);
        lab.enter(Vec3.ZERO);
        assertEquals(5, lab.run(1).take("x").size());
    }

    @Test
    void flagsAndFiltersKeepPlayersOut() {
        for (String keys :
                List.of("spawnflags=2", "spawnflags=33", "spawnflags=1 filtername=f", "spawnflags=1 StartDisabled=1")) {
            Lab lab = new Lab(
                    "trigger_multiple " + keys + HERE + EDGES + FIRES,
                    "filter_activator_name targetname=f filtername=other");
            lab.enter(Vec3.ZERO);
            assertEquals(List.of(), heard(lab), keys);
        }
    }

    @Test
    void switchingItStartsAndEndsTheTouchOfOneWhoStandsStill() {
        Lab lab = new Lab("trigger_multiple spawnflags=1 StartDisabled=1 OnTouching=x,yes,,0,-1" + HERE + EDGES);
        lab.enter(Vec3.ZERO);
        assertEquals(List.of("start()", "all()"), lab.fire("t", "Enable").take("x"));
        assertEquals(List.of("yes()"), lab.fire("t", "TouchTest").take("x"));
        assertEquals(List.of("end()", "none()"), lab.fire("t", "Toggle").take("x"));
        assertEquals(List.of(), lab.fire("t", "TouchTest").take("x"));
    }

    @Test
    void aFastPlayerSkipsNothingButAFarJumpCrossesNothing() {
        Lab lab = new Lab("trigger_multiple spawnflags=1 box=0 -32 0 1 32 64 " + EDGES);
        Puppet player = lab.enter(new Vec3(-80, 0, 0));
        lab.run(Logic.STEP);
        player.feet = new Vec3(80, 0, 0);
        assertEquals(List.of("start()", "all()", "end()", "none()"), heard(lab));
        player.feet = new Vec3(-2000, 0, 0);
        assertEquals(List.of(), heard(lab));
    }

    @Test
    void oneThatIsFlushWithTheFloorIsNotTouchedAndAHugeOneIs() {
        Lab lab = new Lab(
                "trigger_once spawnflags=1 box=-32 -32 -8 32 32 0 OnTrigger=x,flush,,0,-1",
                "trigger_once spawnflags=1 box=-16000 -16000 0 16000 16000 1 OnTrigger=x,huge,,0,-1");
        lab.enter(Vec3.ZERO);
        assertEquals(List.of("huge()"), heard(lab));
    }

    @Test
    void itRidesItsParent() {
        Lab lab = new Lab(
                "info_target targetname=cart",
                "trigger_once spawnflags=1 parentname=cart box=900 -8 0 1100 8 64" + FIRES);
        lab.enter(new Vec3(0, 1000, 0));
        assertEquals(List.of(), heard(lab));
        assertEquals(
                List.of("go()"), lab.fire("cart", "AddOutput", "angles 0 90 0").take("x"));
    }

    @Test
    void aSolidMoverTouchesOnlyWhatLetsEverythingThrough() {
        Lab lab = new Lab(
                "func_movelinear targetname=belt origin=-100 0 0 box=-8 -8 0 8 8 8 movedistance=400 speed=200",
                "info_target targetname=debris",
                "trigger_once spawnflags=1" + HERE + FIRES,
                "trigger_once spawnflags=64" + HERE + "OnTrigger=debris,SetParent,!activator,0,-1",
                "trigger_remove spawnflags=64 box=200 -32 0 232 32 64");
        lab.fire("belt", "Open").run(1);
        assertEquals("belt", lab.logic().first("debris").parent().name());
        assertEquals(List.of(), lab.take("x"));
        assertNull(lab.run(1).logic().first("debris"));
    }

    @Test
    void aLookMustLastAndATimeoutComesInstead() {
        String look =
                "trigger_look spawnflags=129 target=sign FieldOfView=0.9 LookTime=0.5 timeout=2 OnTimeout=x,late,,0,-1";
        Lab lab = new Lab(look + HERE + FIRES, "info_target targetname=sign origin=500 0 52");
        Puppet player = lab.enter(Vec3.ZERO);
        lab.run(0.4);
        player.angles = new Vec3(0, 90, 0);
        lab.run(0.1);
        player.angles = Vec3.ZERO;
        assertEquals(List.of(), lab.run(0.4).take("x"));
        assertEquals(List.of("go()"), lab.run(2).take("x"));

        lab = new Lab(look + HERE + FIRES);
        lab.enter(Vec3.ZERO);
        assertEquals(List.of("late()"), lab.run(2.5).take("x"));
    }

    @Test
    void proximityTellsAShareOfItsRadiusWhenItChanges() {
        Lab lab = new Lab(
                "trigger_proximity spawnflags=1 radius=100 measuretarget=m NearestEntityDistance=x,at,,0,-1" + HERE,
                "info_target targetname=m origin=50 0 0");
        Puppet player = lab.enter(Vec3.ZERO);
        lab.run(0.2);
        player.feet = new Vec3(25, 0, 0);
        assertEquals(List.of("at(0.5)", "at(0.25)"), heard(lab));
    }
}

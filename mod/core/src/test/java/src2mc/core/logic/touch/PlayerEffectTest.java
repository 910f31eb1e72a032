package src2mc.core.logic.touch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Puppet;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** What triggers and point entities do to a player's body and view. */
class PlayerEffectTest {
    private static final String HERE = " targetname=t box=-32 -32 0 32 32 64 ";
    private static final String GOAL = "info_teleport_destination targetname=goal origin=300 0 0 angles=0 90 0";
    private static final Vec3 THERE = new Vec3(300, 0, 0);

    private static Control control(Lab lab, int player) {
        return lab.mirror().fact(lab.logic().players().get(player).id(), Control.class);
    }

    @Test
    void aTeleportTurnsThePlayerKeepsTheirSpeedAndCrossesNothing() {
        Lab lab = new Lab(
                "trigger_teleport spawnflags=1 target=goal" + HERE,
                GOAL,
                "trigger_once spawnflags=1 box=100 -32 0 110 32 64 OnTrigger=x,go,,0,-1");
        Puppet player = lab.enter(new Vec3(-80, 0, 0));
        lab.run(Logic.STEP);
        player.feet = new Vec3(150, 0, 0);
        player.velocity = new Vec3(3000, 0, 0);
        assertEquals(List.of(), lab.run(0.2).take("x"));
        assertEquals(List.of(THERE, new Vec3(3000, 0, 0)), List.of(player.feet, player.velocity));
        assertEquals(90, player.angles.y(), 1e-9);
    }

    @Test
    void aLandmarkKeepsTheOffsetAndTheView() {
        Lab lab = new Lab(
                "trigger_teleport spawnflags=1 target=goal landmark=m" + HERE,
                GOAL,
                "info_landmark targetname=m origin=0 10 0");
        Puppet player = lab.enter(new Vec3(5, 0, 0));
        lab.run(Logic.STEP);
        assertEquals(List.of(new Vec3(305, -10, 0), Vec3.ZERO), List.of(player.feet, player.angles));
    }

    @Test
    void aTeleportIntoItselfOrToNowhereIsHarmless() {
        Lab lab = new Lab(
                "trigger_teleport spawnflags=1 target=!self" + HERE,
                "trigger_teleport spawnflags=1 target=absent" + HERE);
        Puppet player = lab.enter(new Vec3(5, 0, 0));
        lab.run(0.5);
        assertEquals(Vec3.ZERO, player.feet);
    }

    /** Bunny-hop blocks name a player for one tick, between two of Minecraft's. */
    @Test
    void aFilterSeesANameThatLastsOneTick() {
        Lab lab = new Lab(
                "trigger_multiple spawnflags=1 wait=5" + HERE
                        + "OnTrigger=!activator,AddOutput,targetname slow,0.105,-1 OnTrigger=!activator,AddOutput,targetname fine,0.12,-1",
                "filter_activator_name targetname=f filtername=slow",
                "trigger_teleport spawnflags=1 target=goal filtername=f" + HERE,
                GOAL);
        Puppet player = lab.enter(Vec3.ZERO);
        lab.run(0.1);
        assertEquals(Vec3.ZERO, player.feet);
        lab.run(0.1);
        assertEquals(THERE, player.feet);
    }

    @Test
    void aPushCarriesAtItsSpeedAndLeavesGhostsAlone() {
        Lab lab = new Lab("trigger_push spawnflags=1 speed=200 pushdir=0 90 0" + HERE);
        Puppet player = lab.enter(Vec3.ZERO);
        Puppet ghost = lab.enter(Vec3.ZERO);
        ghost.isGhost = true;
        lab.run(1);
        assertEquals(0, player.velocity.minus(new Vec3(0, 200, 0)).length(), 1e-6);
        assertEquals(Vec3.ZERO, ghost.velocity);
    }

    @Test
    void aPushOnceIsOneImpulse() {
        Lab lab = new Lab("trigger_push spawnflags=129 speed=400 pushdir=-90 0 0" + HERE);
        Puppet player = lab.enter(Vec3.ZERO);
        assertNull(lab.run(0.5).logic().first("t"));
        assertEquals(400, player.velocity.z(), 1e-6);
    }

    @Test
    void hurtComesTwiceASecondAndDoublesUpToItsCap() {
        Lab lab = new Lab(
                "trigger_hurt spawnflags=1 damage=10 damagemodel=1 damagecap=30 OnHurtPlayer=x,ow,,0,-1" + HERE);
        Puppet player = lab.enter(Vec3.ZERO);
        assertEquals(4, lab.run(1.7).take("x").size());
        assertEquals(100 - 5 - 10 - 15 - 15, player.health);
    }

    @Test
    void oneWhoCrossesAHurtBetweenRoundsIsHurtOnLeaving() {
        Lab lab = new Lab("trigger_hurt spawnflags=1 damage=10" + HERE);
        lab.enter(Vec3.ZERO);
        lab.run(0.1);
        Puppet runner = lab.enter(Vec3.ZERO);
        lab.run(0.1);
        runner.feet = THERE;
        lab.run(0.1);
        assertEquals(95, runner.health);
    }

    @Test
    void gravityOutlastsItsTriggerButNotThePlayer() {
        Lab lab = new Lab("trigger_gravity gravity=0.25" + HERE);
        Puppet player = lab.enter(Vec3.ZERO);
        lab.run(0.1);
        player.feet = THERE;
        lab.run(0.1);
        assertEquals(0.25, player.gravity);
        lab.logic().player(null).remove();
        assertEquals(1, player.gravity);
    }

    @Test
    void aPlayerTakesTheInputsOfBunnyHopMaps() {
        Lab lab = new Lab("player_speedmod targetname=mod");
        Puppet player = lab.enter(Vec3.ZERO);
        lab.fire("!player", "AddOutput", "gravity 0.5")
                .fire("!player", "AddOutput", "basevelocity 0 0 300")
                .fire("!player", "AddOutput", "origin 300 0 0")
                .fire("!player", "SetHealth", "40")
                .fire("mod", "ModifySpeed", "2")
                .fire("!player", "Kill");
        assertEquals(
                List.of(0.5, 300.0, THERE, 40.0),
                List.of(player.gravity, player.velocity.z(), player.feet, player.health));
        assertEquals(2, control(lab, 0).speed());
    }

    @Test
    void pointsTeleportAndHurt() {
        Lab lab = new Lab(
                "point_teleport targetname=port target=!player origin=300 0 0",
                "point_hurt targetname=fire origin=300 0 -50 Damage=20 DamageRadius=100");
        Puppet player = lab.enter(Vec3.ZERO);
        lab.fire("fire", "Hurt").fire("port", "Teleport").fire("fire", "Hurt");
        assertEquals(THERE, player.feet);
        assertEquals(90, player.health, 0.1);
    }

    @Test
    void aCameraFreezesItsOnePlayerFliesItsPathAndTimesOut() {
        Lab lab = new Lab(
                "point_viewcontrol targetname=eye spawnflags=20 target=goal moveto=a speed=200 wait=2 OnEndFollow=x,over,,0,-1",
                "path_corner targetname=a target=b",
                "path_corner targetname=b origin=0 0 200 OnPass=x,passed,,0,-1",
                GOAL);
        lab.enter(Vec3.ZERO);
        lab.enter(Vec3.ZERO);
        lab.fire("eye", "Enable").run(1.5);
        Pose camera = control(lab, 0).camera().getLast();
        assertTrue(camera.origin().z() > 100 && camera.angles().x() > 5, camera.toString());
        assertEquals(0, control(lab, 0).speed());
        assertNull(control(lab, 1));
        assertEquals(List.of("passed()", "over()"), lab.run(1).take("x"));
        assertNull(control(lab, 0));
    }

    @Test
    void aCameraWithoutATargetHoldsUntilItIsKilled() {
        Lab lab = new Lab(
                "point_viewcontrol targetname=eye wait=0.1",
                "trigger_hurt spawnflags=1 damage=10 StartDisabled=1" + HERE);
        Puppet player = lab.enter(Vec3.ZERO);
        lab.fire("eye", "Enable").fire("t", "Enable").run(0.5);
        assertEquals(1, control(lab, 0).speed());
        assertEquals(100, player.health);
        assertNull(control(lab.fire("eye", "Kill"), 0));
    }
}

package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.render.Colors.BLUE;
import static src2mc.render.Colors.GREEN;
import static src2mc.render.Colors.RED;
import static src2mc.render.Colors.WHITE;
import static src2mc.render.Colors.assertColor;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.animation.Animated;
import src2mc.core.animation.Playback;
import src2mc.core.animation.Poser;
import src2mc.core.animation.Skeleton;
import src2mc.core.logic.Lab;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Cell;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;
import src2mc.core.table.Model;
import src2mc.core.table.Props;
import src2mc.core.world.Placement;

/** What the logic changes, drawn through a mirror. A block of z = 0 is four pixels wide, and 32 of Source's units. */
class LiveTest extends RigTest {
    private Lab lab;

    private void start(String... entities) throws IOException {
        rig.show(stage);
        lab = new Lab(map(), Stream.of(entities).map(Lab::entity).toList());
        rig.place(new Placement(0, Stage.NAME, Cell.ZERO));
        look(1);
    }

    private MapData map() {
        return rig.scenery.placed().getFirst().map();
    }

    private void look(double phase) {
        rig.renderer.follow(lab.mirrors, phase);
        rig.settle();
    }

    private void fire(String target, String input, String value) {
        lab.fire(target, input, value);
        look(1);
    }

    @Test
    void aMoverGlidesThroughItsStepWithItsOverlayAndRebuildsNothing() throws IOException {
        stage.wall(stage.paint(BLUE), -0.5);
        stage.mover(new Wall(stage.paint(RED), -2, -2, 2, 2, 0));
        stage.overlay(new Wall(stage.paint(GREEN), 0, 0, 1, 1, 0), "mover:1");
        start("func_brush targetname=m model=*1");
        long meshes = rig.statistics().meshesBuilt();
        lab.fire("m", "AddOutput", "origin 128 0 0");
        for (double phase : new double[] {0, 0.5, 1}) {
            look(phase);
            assertColor(BLUE, rig.at(4 * phase - 2.1, 0));
            assertColor(RED, rig.at(4 * phase - 1.9, 0));
            assertColor(GREEN, rig.at(4 * phase + 0.5, 0.5));
            assertEquals(16 * 15, rig.count(RED));
        }
        lab.run(0.05);
        look(0);
        assertColor(GREEN, rig.at(4.5, 0.5));
        assertEquals(meshes, rig.statistics().meshesBuilt());
        rig.renderer.follow(new Mirrors(), 0);
        rig.frame();
        assertColor(GREEN, rig.at(0.5, 0.5));
    }

    @Test
    void aMoverTurnsAboutItsPivotFromItsCompiledAngles() throws IOException {
        stage.mover(new Wall(stage.paint(RED), 2, 0, 6, 1, 0), "pivot:[2,0,0], angles:[30,0,0]");
        start("thing targetname=m model=*1 origin=64 0 0 angles=30 0 0");
        assertColor(RED, rig.at(5.5, 0.5));
        fire("m", "AddOutput", "angles 120 0 0");
        assertColor(RED, rig.at(2.5, -3.5));
        assertEquals(4 * 16, rig.count(RED));
    }

    @Test
    void aMoverIsTintedFadedAndHidden() throws IOException {
        stage.wall(stage.paint(0), -1);
        stage.mover(new Wall(stage.paint(WHITE), -2, -2, 2, 2, 0));
        start("thing targetname=m model=*1 rendermode=1 rendercolor=0 0 0");
        assertColor(WHITE, rig.at(0, 0));
        fire("m", "Color", "255 128 0");
        fire("m", "Alpha", "51");
        assertColor(Colors.fromLinear(0.2, 0.2 * Math.pow(128 / 255.0, 2.2), 0), rig.at(0, 0));
        fire("m", "DisableDraw", "");
        assertColor(0, rig.at(0, 0));
    }

    @Test
    void aWindowFadesByTheDistanceToWhereItIs() throws IOException {
        stage.wall(stage.paint(0), -1);
        stage.mover(
                new Wall(stage.paint(WHITE), -2, -2, 2, 2, 0),
                "bounds:{min:[-2,-2,0], max:[1,1,0]}, window:{fade:[1,9], opacity:0}");
        start("func_brush targetname=m model=*1");
        assertColor(Colors.grey(0.75), rig.at(0, 0));
        fire("m", "AddOutput", "origin 0 -128 0");
        assertColor(Colors.grey(0.25), rig.at(0, 0));
    }

    @Test
    void aStyleFlickersByItsPatternWhileTheLogicRuns() throws IOException {
        stage.wall(stage.paint(WHITE, "lit:true"), 0).light = new double[][] {{0.125, 0.125}, {0.25, 0.25}};
        start("worldspawn");
        lab.run(0.55);
        look(1);
        // The sixth letter of style 1 is an o, two twelfths brighter than baked.
        assertColor(Colors.grey(0.125 + 0.25 * 14 / 12), rig.at(0, 0));
    }

    @Test
    void whatLeavesAHiddenLeafShowsAndWhatEntersOneDoesNot() throws IOException {
        stage.mover(new Wall(stage.paint(RED), -2, -2, 0, 0, -20));
        stage.prop(stage.model(List.of(stage.paint(GREEN))), 4, 0, 0, "entity:1");
        stage.divide(-10);
        start("thing targetname=m model=*1", "prop_dynamic targetname=p origin=128 0 0");
        assertEquals(List.of(0L, 64L), List.of(rig.count(RED), rig.count(GREEN)));
        fire("m", "AddOutput", "origin 0 -640 0");
        fire("p", "AddOutput", "origin 0 640 128");
        assertEquals(List.of(64L, 0L), List.of(rig.count(RED), rig.count(GREEN)));
    }

    @Test
    void aPropChangesSkinRidesAndGoesWithItsParent() throws IOException {
        stage.prop(
                stage.model(List.of(stage.paint(RED)), "skins:[[0],[%d]]".formatted(stage.paint(GREEN))),
                0,
                0,
                0,
                "entity:0");
        start("prop_dynamic targetname=p", "info_target targetname=hook");
        fire("p", "Skin", "1");
        fire("p", "SetParent", "hook");
        fire("hook", "AddOutput", "origin 0 0 128");
        assertColor(GREEN, rig.at(0, 4));
        assertEquals(64, rig.count(GREEN));
        fire("hook", "Kill", "");
        assertEquals(0, rig.count(GREEN));
    }

    @Test
    void copiesShareTheirDraws() throws IOException {
        stage.mover(new Wall(stage.paint(RED), -8, 0, -7, 1, 0), "spawned:false");
        stage.prop(stage.model(List.of(stage.paint(GREEN))), -7, -4, 0, "entity:1, visible:false");
        start(
                "func_brush targetname=m model=*1",
                "prop_dynamic targetname=p origin=-224 0 -128 parentname=m",
                "point_template targetname=t spawnflags=2 Template01=m Template02=p");
        assertEquals(0, rig.statistics().draws());
        for (int copy = 1; copy <= 5; copy++) {
            lab.fire("t", "ForceSpawn")
                    .fire("m", "AddOutput", "targetname m" + copy)
                    .fire("m" + copy, "AddOutput", "origin " + 64 * copy + " 0 0");
        }
        fire("m3", "Kill", "");
        assertEquals(List.of(4 * 16L, 4 * 64L), List.of(rig.count(RED), rig.count(GREEN)));
        assertEquals(2, rig.statistics().draws());
    }

    /** A lamp of style 32 stands four blocks before the origin, and its light falls with the square of the distance. */
    @Test
    void aSwitchedLightReachesLightmapsAndPropsWhereverTheyGo() throws IOException {
        int white = stage.paint(WHITE, "lit:true");
        stage.wall(white, 4, 4, 8, 8, 0).light =
                new double[][] {{1 / 16.0, 1 / 16.0}, {0x1p-20, 0x1p-20}, {0.25, 0.25}};
        stage.prop(stage.model(List.of(white)), 0, 0, 0, "entity:1");
        stage.divide(-10);
        stage.table(
                "ambient",
                Bytes.table("S2AM")
                        .ints(1)
                        .floats(0, 0, 0)
                        .ints(0, 0, 0, 0, 0, 0)
                        .ints(2)
                        .bytes(0, 1, 0, 1)
                        .done());
        stage.json(
                "world_lights",
                "lights:[{position:[0,0,4], direction:[0,0,0], color:[8,8,8], style:32, falloff:[0,0,1]}]");
        start("light targetname=l style=32 spawnflags=1", "prop_dynamic targetname=p");
        assertColor(Colors.grey(1 / 16.0), rig.at(6, 6));
        assertColor(0, rig.at(0, 0));
        fire("l", "TurnOn", "");
        assertColor(Colors.grey(5 / 16.0), rig.at(6, 6));
        assertColor(Colors.grey(0.5), rig.at(0, 0));
        fire("p", "AddOutput", "origin 0 128 0");
        assertColor(Colors.grey(0.125), rig.at(0, 0));
        fire("l", "SetPattern", "g");
        assertColor(Colors.grey(3 / 16.0), rig.at(6, 6));
    }

    @Test
    void aBendingArmIsSkinnedAsOnTheProcessorAndCarriesWhatIsAttached() throws IOException {
        stage.prop(Arm.add(stage, stage.paint(RED)), 0, 0, 0, "entity:0");
        stage.prop(stage.model(List.of(stage.paint(GREEN))), 0, 0, 0, "entity:1, scale:[0.25,0.25,1]");
        start("prop_dynamic targetname=arm DefaultAnim=bend", "prop_dynamic parentname=arm,hand");
        lab.run(0.5);
        look(1);
        Vec3 hand = lab.mirror().pose(1, 1).origin().toBlocks();
        double reach = 4 * Math.sqrt(0.5);
        assertEquals(0, hand.minus(new Vec3(2 + reach, reach, 0.01)).length(), 1e-4);
        assertColor(GREEN, rig.at(hand.x(), hand.y()));
        fire("prop_dynamic", "SetPlaybackRate", "0");
        lab.logic().entity(1).remove();
        lab.run(0.05);
        look(1);
        assertSkinned();
    }

    private void assertSkinned() {
        Props.Dressed arm = map().props().models().getFirst();
        Poser poser = new Poser(new Skeleton(map().bundle(), arm));
        poser.pose(lab.mirror().fact(0, Animated.class), lab.mirror().time(1));
        Model model = map().bundle().blob(arm.geometry()).read(Model::decode);
        float[] vertices = model.posed(poser.skinning());
        int[] corners = model.meshes().getFirst().corners();
        assertTrue(rig.count(RED) > 100);
        for (int pixel = 0; pixel < Rig.SIDE * Rig.SIDE; pixel++) {
            double x = (pixel % Rig.SIDE + 0.5) / 4 - 8;
            double y = 8 - (pixel / Rig.SIDE + 0.5) / 4;
            double inside = IntStream.range(0, corners.length / 3)
                    .mapToDouble(at -> depthIn(vertices, corners, 3 * at, x, y))
                    .max()
                    .orElseThrow();
            if (Math.abs(inside) > 0.01) {
                assertColor(inside > 0 ? RED : Rig.BACKGROUND, rig.pixels()[pixel]);
            }
        }
    }

    /** How far a point is inside a triangle, which is negative outside. */
    private static double depthIn(float[] vertices, int[] corners, int first, double x, double y) {
        return IntStream.range(0, 3)
                .mapToDouble(edge -> {
                    int from = Model.VERTEX_FLOATS * corners[first + edge];
                    int to = Model.VERTEX_FLOATS * corners[first + (edge + 1) % 3];
                    double across = vertices[to] - vertices[from];
                    double up = vertices[to + 1] - vertices[from + 1];
                    return (across * (y - vertices[from + 1]) - up * (x - vertices[from])) / Math.hypot(across, up);
                })
                .min()
                .orElseThrow();
    }

    /** A quarter of the way through its fade, Source's spline leaves the old pose 27 parts in 32. */
    @Test
    void oneSequenceFadesIntoTheNext() throws IOException {
        Arm.add(stage, stage.paint(RED));
        rig.show(stage);
        Props.Dressed arm = map().props().models().getFirst();
        Poser poser = new Poser(new Skeleton(map().bundle(), arm));
        Animated bent = new Animated(new Playback(0, 1, 0, 0), List.of());
        Animated straightening = bent.fadingTo(new Playback(0, 0, 10, 0), arm.sequences());
        double half = Math.sqrt(0.5) * 27 / 32;
        Map.of(10.0, Math.PI / 2, 10.25, 2 * Math.atan2(half, half + 5 / 32.0), 11.0, 0.0)
                .forEach((time, angle) -> {
                    poser.pose(straightening, time);
                    assertEquals(
                            4 * Math.sin(angle),
                            poser.attachment("hand").origin().y(),
                            1e-4);
                    assertEquals(
                            Math.cos(angle), poser.attachment("hand").forward().x(), 1e-4);
                });
    }

    @Test
    void framesOfAnAnimationAllocateNothing() throws IOException {
        stage.prop(Arm.add(stage, stage.paint(RED)), 0, 0, 0, "entity:0");
        stage.mover(new Wall(stage.paint(GREEN), -2, -2, 0, 0, 0), "entity:1");
        start("prop_dynamic DefaultAnim=bend", "func_brush model=*1");
        lab.run(0.5);
        look(0);
        int[] before = rig.pixels();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 3 && least > 0; round++) {
            long start = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame <= 8; frame++) {
                rig.renderer.follow(lab.mirrors, frame / 8.0);
                rig.renderer.drawOpaque(rig.scenery, rig.camera);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - start);
        }
        assertEquals(0, least);
        look(1);
        assertFalse(Arrays.equals(before, rig.pixels()));
    }

    @Test
    void anAnimationOfAnotherModelIsReported() throws IOException {
        String stray =
                stage.shared("animations/%s.bin", Bytes.table("S2AN").ints(1, 0).done());
        stage.prop(stage.model(List.of(stage.paint(RED)), Arm.sequence(stray)), 0, 0, 0, "entity:0");
        start("prop_dynamic targetname=arm", "prop_dynamic parentname=arm,hand");
        assertTrue(rig.problems.getFirst().contains(stray), rig.problems.toString());
        assertTrue(lab.warnings.getFirst().startsWith("src2mc::damaged_model"), lab.warnings.toString());
        rig.problems.clear();
    }
}

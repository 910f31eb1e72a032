package src2mc.core.rig;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.Fixtures;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;
import src2mc.core.table.Shape;
import src2mc.core.world.Bodies;
import src2mc.core.world.Index;
import src2mc.core.world.Placement;
import src2mc.core.world.Scenery;

/** The demo's door, from its logic to the blocks of its rig. */
class RiggedDemoTest {
    private static final Cell ORIGIN = new Cell(1003, 70, -505);

    private final Scenery scenery = Scenery.EMPTY.with(
            new Library(Fixtures.demo()).reload(),
            new Index(List.of(new Placement(0, new MapName("demo", "demo_courtyard"), ORIGIN))));
    private final MapData map = scenery.placed().getFirst().map();
    private final Lab lab = new Lab(map, map.entities().entities());
    private final int door = lab.logic().first("door").id();
    private final FakeWorkshop workshop = new FakeWorkshop();
    private final Rigging rigging = new Rigging(workshop, line -> {});
    private Footing footing = Footing.EMPTY;

    private void run(int ticks, Vec3 player) {
        for (int tick = 0; tick < ticks; tick++) {
            Bodies bodies = footing.bodies().with(scenery, lab.run(Logic.STEP).mirrors);
            footing = footing.with(bodies, rigging.tick(Load.all(bodies), List.of(player)));
        }
    }

    private Load door() {
        return Load.all(footing.bodies()).stream()
                .filter(load -> load.owner().entity() == door)
                .findFirst()
                .orElseThrow();
    }

    /** The box around a rig's blocks that collide, in the world. */
    private Cuboid extent(FakeWorkshop.FakeRig rig) {
        return Cuboid.around(rig.blocks.stream()
                        .filter(block -> !footing.rigShape(rig.base.plus(block)).isEmpty())
                        .map(block -> rig.pose.apply(new Vec3(block.x() + 0.5, block.y() + 0.5, block.z() + 0.5)))
                        .toList())
                .grown(0.5);
    }

    private void assertCarried(FakeWorkshop.FakeRig rig) {
        assertEquals(0, extent(rig).min().minus(door().extent().min()).length(), 1e-4);
        assertEquals(0, extent(rig).max().minus(door().extent().max()).length(), 1e-4);
    }

    @Test
    void oneRigCarriesTheDoorFromRestUntilItIsKilled() {
        run(1, Vec3.ZERO);
        assertEquals(List.of(), workshop.built);
        Vec3 shut = door().extent().middle();
        run(1, shut);
        FakeWorkshop.FakeRig rig = workshop.built.getFirst();
        assertTrue(door().isResting());
        assertCarried(rig);

        lab.fire("door", "Open");
        for (int tick = 0; tick < 30; tick++) {
            run(1, shut);
            assertCarried(rig);
        }
        assertEquals(100 / 32.0, door().extent().middle().y() - shut.y(), 1e-3);

        lab.fire("door", "Kill");
        run(1, shut);
        assertEquals(Shape.EMPTY, footing.rigShape(rig.base));
    }
}

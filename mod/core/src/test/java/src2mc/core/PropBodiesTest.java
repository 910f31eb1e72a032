package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Library;
import src2mc.core.logic.Lab;
import src2mc.core.logic.movers.Recast;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;
import src2mc.core.table.Shape;
import src2mc.core.world.Block;
import src2mc.core.world.Bodies;
import src2mc.core.world.Index;
import src2mc.core.world.Placement;
import src2mc.core.world.Scenery;

/** The demo's weather vane, given a cube of collision in one cell at rest, and in another once it plays. */
class PropBodiesTest {
    private static final Cell AT_REST = new Cell(2, 5, -17);
    private static final Cell PLAYING = new Cell(2, 8, -17);

    private static Scenery scenery;

    private Lab lab;

    @BeforeAll
    static void forge(@TempDir Path folder) throws IOException {
        String vane = Lab.courtyard().props().props().stream()
                .filter(prop -> prop.entity() != null)
                .findFirst()
                .orElseThrow()
                .id();
        ByteBuffer table = ByteBuffer.allocate(256).order(ByteOrder.LITTLE_ENDIAN);
        byte whole = (byte) 0xf0;
        table.put("S2PC".getBytes(StandardCharsets.US_ASCII)).putInt(1);
        table.put(new byte[] {1, 1, whole, whole, whole, 0, 1});
        table.putInt(vane.length()).put(vane.getBytes(StandardCharsets.UTF_8)).put(new byte[] {0, 0, 2});
        pose(table, AT_REST, new byte[] {0});
        pose(table, PLAYING, new byte[] {3, 0, 1, 2});
        Path bundle = new Forgery(Fixtures.demo())
                .put("maps/demo_courtyard/prop_collision.bin", Arrays.copyOf(table.array(), table.position()))
                .signed()
                .write(folder.resolve("demo.src2mc"));
        scenery = Scenery.EMPTY.with(
                new Library(bundle).reload(), new Index(List.of(new Placement(0, Placing.YARD, Cell.ZERO))));
    }

    private static void pose(ByteBuffer table, Cell cell, byte[] sequences) {
        table.put(sequences).putInt(cell.x()).putInt(cell.y()).putInt(cell.z()).put(new byte[] {1, 0, 0, 0, 0});
    }

    private void start(String change) {
        MapData map = scenery.placed().getFirst().map();
        lab = new Lab(map, Recast.of(map, change)).run(0.15);
    }

    private Shape block() {
        return Bodies.EMPTY.with(scenery, lab.mirrors).collision(AT_REST, Block.CARRIER);
    }

    /** The least corners of the bodies around the vane. */
    private List<Vec3> corners() {
        Cuboid around = new Cuboid(new Vec3(-4, 4, -22), new Vec3(4, 14, -12));
        return Bodies.EMPTY.with(scenery, lab.mirrors).boxes(around).stream()
                .map(Cuboid::min)
                .toList();
    }

    @Test
    void itsCollisionFollowsItsPose() {
        start("vane solid=6");
        assertEquals(Shape.CUBE, scenery.collision(AT_REST, Block.CARRIER));
        assertEquals(Shape.EMPTY, block());
        assertEquals(List.of(new Vec3(2, 8, -17)), corners());
        lab.fire("vane", "DisableCollision");
        assertEquals(List.of(), corners());
    }

    @Test
    void itTakesItsCollisionOntoANewParentAndBackToItsCell() {
        start("vane solid=6 classname=prop_physics");
        assertEquals(Shape.CUBE, block());
        lab.fire("vane", "SetParent", "door").fire("door", "Open").run(1.3);
        assertEquals(Shape.EMPTY, block());
        assertEquals(List.of(new Vec3(2, 5 + 100 / 32.0, -17)), corners());
        lab.fire("door", "Close").run(1.3);
        assertEquals(Shape.CUBE, block());
        assertEquals(List.of(), corners());
    }

    @Test
    void asADoorItSwingsItsCollisionAboutItsOrigin() {
        start("vane solid=6 classname=prop_door_rotating distance=180 speed=900 returndelay=-1");
        lab.fire("vane", "Open").run(0.3);
        assertEquals(Shape.EMPTY, block());
        assertEquals(List.of(new Vec3(-2.75, 5, -16.25)), corners());
    }
}

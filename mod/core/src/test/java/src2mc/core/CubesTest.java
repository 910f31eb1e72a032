package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Library;
import src2mc.core.table.Shape;
import src2mc.core.world.Block;
import src2mc.core.world.Commands;
import src2mc.core.world.Index;
import src2mc.core.world.Refusal;

/** When blocks collide as whole cubes. */
class CubesTest extends Placing {
    private static List<Shape> shapes(FakeWorld world, Block block) {
        return world.cellsOf(block).stream()
                .map(cell -> world.plot.scenery().collision(cell, block))
                .toList();
    }

    private static boolean areCubes(FakeWorld world, Block block) {
        return shapes(world, block).stream().distinct().toList().equals(List.of(Shape.CUBE));
    }

    @Test
    void onRequestForEveryClientUntilARestart() throws Refusal {
        FakeWorld world = with(VAULT);
        List<Shape> exact = shapes(world, Block.SURFACE);
        new Commands(world.plot).fullCubes(true);
        assertNotEquals(exact, shapes(world, Block.SURFACE));

        world.plot.place(YARD, ORIGIN.plus(ORIGIN));
        world.settle();
        assertTrue(areCubes(world, Block.SURFACE));
        world.client = Index.EMPTY;
        world.plot.scenery().index().snapshot().forEach(world::broadcast);
        assertTrue(world.client.fullCubes());

        world.plot.remove(2);
        world.settle();
        new Commands(world.plot).fullCubes(false);
        assertEquals(exact, shapes(world, Block.SURFACE));
        new Commands(world.plot).fullCubes(true);
        world.restart(demo);
        assertEquals(exact, shapes(world, Block.SURFACE));
    }

    @Test
    void whereTheShapesAreDamaged(@TempDir Path folder) throws IOException, Refusal {
        FakeWorld world = with(VAULT);
        List<Shape> exact = shapes(world, Block.SURFACE);
        Forgery forgery = new Forgery(Fixtures.demo());
        byte[] table = forgery.entries().get("maps/demo_vault/collision.bin");
        int sections = ByteBuffer.wrap(table).order(ByteOrder.LITTLE_ENDIAN).getInt(8);
        Arrays.fill(table, 12 + 32 * sections, table.length, (byte) -1);
        world.restart(new Library(forgery.signed().write(folder.resolve("demo.src2mc"))).reload());
        assertEquals(1, world.plot.scenery().placed().size());
        assertNotEquals(exact, shapes(world, Block.SURFACE));
        assertTrue(areCubes(world, Block.SURFACE));
    }
}

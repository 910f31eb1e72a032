package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import src2mc.core.library.Generation;
import src2mc.core.space.Cell;
import src2mc.core.table.Shape;
import src2mc.core.world.Block;
import src2mc.core.world.Index;
import src2mc.core.world.Marker;
import src2mc.core.world.Refusal;

/** Maps that arrive as schematics. */
class PasteTest extends Placing {
    private static FakeWorld pasted(Generation loaded) {
        FakeWorld world = new FakeWorld();
        world.plot.use(loaded, true);
        world.paste(demo.maps().get(YARD), YARD, ORIGIN);
        world.settle();
        return world;
    }

    private static void clear(FakeWorld world, Block block) {
        world.cellsOf(block).forEach(cell -> world.set(cell, Block.NONE));
    }

    @Test
    void aPasteBecomesWhatPlacingLaysHoweverOftenItIsRepeated() throws Refusal {
        FakeWorld world = pasted(demo);
        FakeWorld placed = with(YARD);
        assertEquals(List.of(placed.blocks, placed.markers), List.of(world.blocks, world.markers));
        clear(world, Block.ROOT);
        world.settle();
        world.paste(demo.maps().get(YARD), YARD, ORIGIN);
        world.settle();
        assertEquals(
                List.of(placed.blocks, placed.markers, placed.client),
                List.of(world.blocks, world.markers, world.client));
    }

    @Test
    void anOlderSchematicIsBroughtUpToDate() throws Refusal {
        assertEquals(with(VAULT).blocks, pasted(rebuilt).blocks);
    }

    @Test
    void withoutItsBundleItIsAPlaceholderThatRemembersWhatWasBroken() throws Refusal {
        FakeWorld world = pasted(Generation.EMPTY);
        FakeWorld expected = with(YARD);
        Cell surface = world.cellsOf(Block.SURFACE).getFirst();
        Cell root = world.cellsOf(Block.ROOT).getFirst();
        assertEquals(expected.markers.keySet(), world.placeholders);
        assertEquals(Shape.CUBE, world.plot.scenery().collision(surface, Block.SURFACE));
        for (FakeWorld both : List.of(world, expected)) {
            both.set(surface, Block.NONE);
            both.set(root, Block.NONE);
            both.settle();
        }
        world.restart(demo);
        world.settle();
        assertEquals(
                List.of(Set.of(), expected.client, expected.markers),
                List.of(world.placeholders, world.client, world.markers));
    }

    @Test
    void aPlaceholderCanBeRemoved() throws Refusal {
        FakeWorld world = pasted(Generation.EMPTY);
        world.plot.remove(1);
        world.settle();
        assertEquals(Map.of(), world.blocks);
    }

    @Test
    void anUndonePasteIsForgottenEvenOverTwoTicks() {
        FakeWorld world = pasted(demo);
        clear(world, Block.ANCHOR);
        world.settle();
        assertEquals(1, world.client.placements().size());
        clear(world, Block.SURFACE);
        world.settle();
        assertEquals(List.of(Index.EMPTY, Map.of()), List.of(world.client, world.blocks));
    }

    @Test
    void partsOfASchematicSayWhatIsWrong() {
        FakeWorld world = empty();
        world.set(ORIGIN, Block.ANCHOR);
        world.plot.markerSeen(ORIGIN, new Marker(YARD, new Cell(Integer.MIN_VALUE, 0, 0), ""));
        world.plot.markerSeen(ORIGIN, new Marker(YARD, Cell.ZERO, ""));
        world.settle();
        assertEquals(List.of(Index.EMPTY, Map.of()), List.of(world.client, world.blocks));
        assertTrue(world.reports.getFirst().startsWith("src2mc::lone_anchor"), world.reports.toString());
        world.set(ORIGIN, Block.SURFACE);
        world.settle();
        assertTrue(world.reports.getLast().startsWith("src2mc::no_anchor"), world.reports.toString());
    }
}

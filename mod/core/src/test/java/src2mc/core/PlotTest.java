package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.table.Census;
import src2mc.core.table.PropCollision;
import src2mc.core.world.Block;
import src2mc.core.world.Commands;
import src2mc.core.world.Index;
import src2mc.core.world.Marker;
import src2mc.core.world.Placement;
import src2mc.core.world.Plot;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

class PlotTest extends Placing {
    @Test
    void placingIsSpreadOverTicksAndLaysTheBundlesBlocks() throws Refusal {
        FakeWorld world = empty();
        world.plot.place(YARD, ORIGIN);
        assertTrue(world.settle() > 3);
        Map<String, Long> counts = Census.of(demo.maps().get(YARD));
        assertEquals(counts.get("blocks.surface"), world.cellsOf(Block.SURFACE).size());
        assertEquals(counts.get("blocks.prop_root"), world.cellsOf(Block.ROOT).size());
        Cell anchor = demo.maps().get(YARD).info().anchor();
        assertEquals(new Marker(YARD, anchor, ""), world.markers.get(anchor.plus(ORIGIN)));
        assertEquals(List.of("Placed #1 demo/demo_courtyard at 1003 70 -505"), world.reports);
    }

    @Test
    void heightIsCheckedBeforeAnyBlockIsSet() {
        FakeWorld world = empty();
        assertRefusal("out_of_world", () -> world.plot.place(YARD, new Cell(0, 318, 0)));
        assertRefusal("no_such_map", () -> world.plot.place(new MapName("demo", "attic"), ORIGIN));
        assertRefusal("out_of_world", () -> world.plot.place(YARD, new Cell(Integer.MAX_VALUE, 0, 0)));
        world.highest = -60;
        assertRefusal("too_tall", () -> world.plot.place(YARD, Cell.ZERO));
        world.settle();
        assertEquals(List.of(0, Index.EMPTY), List.of(world.sets, world.client));
    }

    @Test
    void placingGoesOnAfterARestart() throws Refusal {
        FakeWorld world = empty();
        world.plot.place(YARD, ORIGIN);
        world.plot.tick(500);
        world.restart(demo);
        world.settle();
        assertEquals(with(YARD).blocks, world.blocks);
    }

    @Test
    void anUnchangedMapSetsNoBlock() throws Refusal {
        FakeWorld world = with(YARD);
        int before = world.sets;
        world.restart(demo);
        world.settle();
        assertEquals(before, world.sets);
    }

    @Test
    void anUpdateAcrossARestartKeepsWhatPlayersBuiltAndBroke() throws Refusal {
        FakeWorld world = with(YARD);
        FakeWorld expected = with(VAULT);
        List<Cell> wanted = expected.cellsOf(Block.SURFACE);
        Cell broken = wanted.stream()
                .filter(cell -> world.block(cell) == Block.SURFACE)
                .findFirst()
                .orElseThrow();
        Cell built = wanted.stream()
                .filter(cell -> world.block(cell) == Block.NONE)
                .findFirst()
                .orElseThrow();
        Cell builtInTheOld = world.cellsOf(Block.SURFACE).stream()
                .filter(cell -> expected.block(cell) == Block.NONE)
                .findFirst()
                .orElseThrow();
        for (FakeWorld both : List.of(world, expected)) {
            both.set(broken, Block.NONE);
            both.set(built, Block.OTHER);
            both.set(builtInTheOld, Block.OTHER);
            both.settle();
        }
        world.restart(rebuilt);
        world.plot.tick(500);
        world.restart(rebuilt);
        world.settle();
        assertEquals(expected.blocks, world.blocks);
        assertEquals(
                expected.client.placements().getFirst().broken(),
                world.client.placements().getFirst().broken());
    }

    @Test
    void withoutAutomaticUpdatesBlocksWaitForTheCommand() throws Refusal {
        FakeWorld world = with(YARD);
        world.plot.use(rebuilt, false);
        assertFalse(world.plot.isBusy());
        assertTrue(world.plot.update(1) > 0);
        world.settle();
        assertEquals(with(VAULT).blocks, world.blocks);
    }

    @Test
    void breakingTakesOneBlocksCollisionAndPuttingItBackRestoresIt() throws Refusal {
        FakeWorld world = with(VAULT);
        Scenery whole = world.plot.scenery();
        Cell floor = ORIGIN.plus(0, -1, -1);
        world.set(floor, Block.NONE);
        world.settle();
        Scenery worn = world.plot.scenery();
        List<Cell> changed = Stream.concat(Stream.of(floor), world.blocks.keySet().stream())
                .filter(cell -> !worn.collision(cell, Block.CARRIER).equals(whole.collision(cell, Block.CARRIER)))
                .toList();
        assertEquals(List.of(floor), changed);
        world.set(floor, Block.SURFACE);
        world.settle();
        assertEquals(whole.index(), world.client);
    }

    @Test
    void removingARootRemovesItsPropForGood() throws Refusal {
        FakeWorld world = with(YARD);
        PropCollision.Solid prop = demo.maps().get(YARD).propCollision().props().stream()
                .filter(one -> !one.rides())
                .findFirst()
                .orElseThrow();
        Cell root = world.markers.keySet().stream()
                .filter(cell -> world.markers.get(cell).prop().equals(prop.id()))
                .findFirst()
                .orElseThrow();
        Cell part = prop.poses().getFirst().cell(0).plus(ORIGIN);
        int boxes = world.plot.scenery().collision(part, Block.CARRIER).count();
        world.set(root, Block.NONE);
        world.settle();
        world.restart(demo);
        world.plot.reconcile(1);
        world.settle();
        assertEquals(Set.of(prop.id()), world.client.placements().getFirst().removedProps());
        assertTrue(world.plot.scenery().collision(part, Block.CARRIER).count() < boxes);
        assertNotEquals(Block.ROOT, world.block(root));
    }

    @Test
    void aDoorAtRestCollidesAndWaterIsMarked() throws Refusal {
        FakeWorld world = with(YARD);
        Cell doorway = ORIGIN.plus(7, 2, -19);
        assertEquals(Block.CARRIER, world.block(doorway));
        assertFalse(world.plot.scenery().collision(doorway, Block.CARRIER).isEmpty());
        assertTrue(world.plot.scenery().liquidHeight(world.cellsOf(Block.WATER).getFirst()) > 0);
        assertTrue(world.cellsOf(Block.CARRIER).stream().anyMatch(world.plot.scenery()::isLadder));
    }

    @Test
    void reconcilingRestoresCarriersAndTheAnchorButNoBrokenSurface() throws Refusal {
        FakeWorld world = with(VAULT);
        Cell floor = ORIGIN.plus(0, -1, -1);
        world.set(floor, Block.NONE);
        world.settle();
        Map<Cell, Block> expected = Map.copyOf(world.blocks);
        world.set(world.cellsOf(Block.CARRIER).getFirst(), Block.NONE);
        world.set(world.cellsOf(Block.ANCHOR).getFirst(), Block.NONE);
        world.settle();
        world.plot.reconcile(1);
        world.settle();
        assertEquals(expected, world.blocks);
    }

    @Test
    void removingOneOfTwoOverlappingCopiesLeavesTheOtherAndWhatWasBuilt() throws Refusal {
        FakeWorld world = with(VAULT);
        Cell built = ORIGIN.plus(0, 2, -3);
        world.plot.place(VAULT, ORIGIN.plus(3, 0, 0));
        world.settle();
        world.set(built, Block.OTHER);
        world.plot.remove(2);
        world.settle();
        FakeWorld alone = with(VAULT);
        alone.set(built, Block.OTHER);
        assertEquals(alone.blocks, world.blocks);
    }

    @Test
    void aSharedAnchorGoesToTheMapThatStays() throws Refusal {
        FakeWorld world = with(YARD);
        world.plot.place(VAULT, ORIGIN);
        world.settle();
        world.plot.remove(2);
        world.settle();
        world.seeMarkers();
        world.settle();
        assertEquals(List.of(with(YARD).blocks, with(YARD).markers), List.of(world.blocks, world.markers));
    }

    @Test
    void anotherMapsAnchorIsNoHole() throws Refusal {
        FakeWorld world = with(VAULT);
        world.plot.place(VAULT, ORIGIN.plus(0, -1, -1));
        world.settle();
        world.plot.reconcile(1);
        world.settle();
        world.plot.remove(2);
        world.settle();
        assertEquals(with(VAULT).blocks, world.blocks);
    }

    @Test
    void requestedWorkOutlastsRestartsAndReloads() throws Refusal {
        FakeWorld world = with(YARD);
        world.plot.use(rebuilt, false);
        world.plot.update(1);
        world.plot.tick(500);
        world.plot = Plot.load(world, world.plot.save());
        world.plot.use(rebuilt, false);
        world.settle();
        assertEquals(with(VAULT).blocks, world.blocks);
        world.plot.remove(1);
        world.restart(Generation.EMPTY);
        world.settle();
        assertEquals(Map.of(), world.blocks);
    }

    @Test
    void aMapThatOutgrowsTheWorldIsLaidAsFarAsItFits() throws Refusal {
        FakeWorld world = new FakeWorld();
        world.plot.use(rebuilt, true);
        world.plot.place(YARD, new Cell(0, 310, 0));
        world.settle();
        world.plot.use(demo, true);
        world.settle();
        assertTrue(world.reports.get(1).contains("is cut off: src2mc::out_of_world"), world.reports.toString());
        assertTrue(world.cellsOf(Block.SURFACE).size()
                > with(VAULT).cellsOf(Block.SURFACE).size());
    }

    @Test
    void aTextureEditStartsNoWork(@TempDir Path folder) throws Exception {
        Path file = Files.copy(Fixtures.demo(), folder.resolve("demo.src2mc"));
        Library library = new Library(file);
        FakeWorld world = new FakeWorld();
        world.plot.use(library.reload(), true);
        world.plot.place(VAULT, ORIGIN);
        world.settle();
        new Forgery(file)
                .replace("maps/demo_vault/materials.json", "\"opacity\":1.0", "\"opacity\":0.5")
                .signed()
                .write(file);
        world.plot.use(library.reload(), true);
        assertEquals(List.of(2L, false), List.of(library.current().number(), world.plot.isBusy()));
    }

    @Test
    void aChainIsPlacedSideBySide() throws Refusal {
        FakeWorld world = empty();
        Commands commands = new Commands(world.plot);
        assertEquals(2, commands.placeChain("DEMO_courtyard", ORIGIN).size());
        world.settle();
        List<Placement> placed = world.client.placements();
        assertEquals(List.of(YARD, VAULT), placed.stream().map(Placement::map).toList());
        assertFalse(world.plot
                .extent(YARD)
                .shifted(ORIGIN)
                .overlaps(world.plot.extent(VAULT).shifted(placed.getLast().origin())));
        assertRefusal("already_placed", () -> commands.place("demo/demo_courtyard", ORIGIN));
        commands.remove(1);
        world.settle();
        assertRefusal("already_placed", () -> commands.placeChain("demo_courtyard", ORIGIN));
        assertFalse(world.plot.isBusy());
        commands.place("demo_courtyard", ORIGIN);
        world.settle();
        assertRefusal("no_such_placement", () -> commands.remove(9));
        assertEquals(
                "#3 demo/demo_courtyard at 1003 70 -505 is up to date",
                commands.update(OptionalInt.of(3)).getFirst());
    }

    @Test
    void damagedOrLaterSavesAndMessagesAreRefused() throws Refusal {
        byte[] saved = with(VAULT).plot.save();
        assertRefusal("bad_save", () -> Plot.load(new FakeWorld(), Arrays.copyOf(saved, saved.length / 2)));
        saved[3] = 2;
        assertRefusal("bad_save", () -> Plot.load(new FakeWorld(), saved));
        assertThrows(IllegalArgumentException.class, () -> Index.EMPTY.apply(new byte[] {1, 3, 0, 0, 0, 9}));
    }
}

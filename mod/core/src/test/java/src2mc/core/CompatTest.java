package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.logic.Logic;
import src2mc.core.play.Director;
import src2mc.core.play.Visitor;
import src2mc.core.space.Cell;
import src2mc.core.space.Vec3;
import src2mc.core.world.Block;
import src2mc.core.world.Index;
import src2mc.core.world.Placement;
import src2mc.core.world.Plot;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

/** The frozen files of {@code testdata/compat}, which every later version must open. */
class CompatTest {
    private static final Path V1 = Path.of("testdata", "compat", "v1");
    private static final Path BUNDLE = V1.resolve("compat.src2mc");
    private static final MapName SAMPLER = new MapName("compat", "sampler");
    private static final Cell ORIGIN = new Cell(1003, 70, -505);
    private static final Cell BROKEN = new Cell(0, -1, -1);
    private static final String REMOVED = "4989842b01dbc745";

    @Test
    void theBundleHasTheCountsThatWereRecorded() throws IOException {
        String recorded = Files.readString(V1.resolve("inspected.json"));
        CountsTest.assertAgree(
                BUNDLE, JsonParser.parseString(recorded).getAsJsonObject().getAsJsonObject("compat.src2mc"));
    }

    /** It was saved a second in, with the door on its way and an input waiting for two more seconds. */
    @Test
    void theSavedLogicGoesOn() throws IOException, Refusal {
        Scenery scenery =
                Scenery.EMPTY.with(new Library(BUNDLE).reload(), new Index(List.of(new Placement(1, SAMPLER, ORIGIN))));
        List<String> reports = new ArrayList<>();
        Director director = new Director(0, reports::add);
        director.load(Files.readAllBytes(V1.resolve("logic.bin")));
        director.see(scenery);
        Logic logic = director.logic(1).orElseThrow();
        assertEquals(1, logic.stepTime(), 1e-9);
        double ajar = logic.first("door").origin().y();

        Visitor visitor = new Visitor(0, new Vec3(ORIGIN.x() - 3, ORIGIN.y(), ORIGIN.z()));
        IntStream.range(0, 50).forEach(tick -> director.tick(scenery, List.of(visitor)));
        assertTrue(0 < ajar && ajar < logic.first("door").origin().y());
        assertEquals(List.of("later", 0.5), List.of(logic.player(null).name(), visitor.gravity));
        assertEquals(List.of(), reports);
    }

    @Test
    void theSavedWorldKeepsItsPlacementAndWhatPlayersDidToIt() throws IOException, Refusal {
        Generation generation = new Library(BUNDLE).reload();
        assertEquals(List.of(), generation.problems());
        FakeWorld world = new FakeWorld();
        world.plot.use(generation, true);
        world.plot.place(SAMPLER, ORIGIN);
        world.settle();

        world.plot = Plot.load(world, Files.readAllBytes(V1.resolve("placements.bin")));
        world.restart(generation);
        Placement placement = world.client.placements().getFirst();
        assertEquals(List.of(1, SAMPLER, ORIGIN), List.of(placement.id(), placement.map(), placement.origin()));
        assertTrue(placement.isBroken(BROKEN));
        assertEquals(Set.of(REMOVED), placement.removedProps());

        // Only the saved record of what was laid can say which blocks to take away.
        world.blocks.remove(ORIGIN.plus(BROKEN));
        world.restart(Generation.EMPTY);
        world.plot.remove(1);
        world.settle();
        assertEquals(List.of(), world.cellsOf(Block.SURFACE));
    }
}

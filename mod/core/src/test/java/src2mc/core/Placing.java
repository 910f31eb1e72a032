package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.world.Refusal;

/** What the tests of placements start from. */
abstract class Placing {
    static final MapName YARD = new MapName("demo", "demo_courtyard");
    static final MapName VAULT = new MapName("demo", "demo_vault");
    static final Cell ORIGIN = new Cell(1003, 70, -505);

    static Generation demo;
    /** In this one, the courtyard has become the vault. */
    static Generation rebuilt;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        demo = new Library(Fixtures.demo()).reload();
        rebuilt = new Library(new Forgery(Fixtures.demo())
                        .rebuildAs(YARD.map(), VAULT.map())
                        .signed()
                        .write(folder.resolve("demo.src2mc")))
                .reload();
        assertEquals(List.of(), rebuilt.problems());
    }

    static FakeWorld empty() {
        FakeWorld world = new FakeWorld();
        world.plot.use(demo, true);
        return world;
    }

    static FakeWorld with(MapName map) throws Refusal {
        FakeWorld world = empty();
        world.plot.place(map, ORIGIN);
        world.settle();
        return world;
    }

    static void assertRefusal(String start, Executable request) {
        String message = assertThrows(Refusal.class, request).getMessage();
        assertTrue(message.startsWith("src2mc::" + start), message);
    }
}

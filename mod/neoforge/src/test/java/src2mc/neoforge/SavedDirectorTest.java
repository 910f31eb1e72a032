package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.world.Index;
import src2mc.core.world.Placement;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

class SavedDirectorTest {
    private static Scenery scenery;

    private final List<String> reports = new ArrayList<>();

    @TempDir
    Path folder;

    @BeforeAll
    static void place() {
        Placement yard = new Placement(1, new MapName("demo", "demo_courtyard"), Cell.ZERO);
        scenery = Scenery.EMPTY.with(new Library(Fixtures.demo()).reload(), new Index(List.of(yard)));
    }

    private Path file() {
        return folder.resolve("data/src2mc-logic.bin");
    }

    private SavedDirector open() throws IOException {
        SavedDirector saved = SavedDirector.open(file(), 1, reports::add);
        saved.director().see(scenery);
        return saved;
    }

    private SavedDirector started() throws IOException, Refusal {
        SavedDirector saved = open();
        saved.director().start(1);
        return saved;
    }

    @Test
    void aWorldWhoseLogicHasNeverRunGetsNoFile() throws IOException {
        open().save();
        assertFalse(Files.exists(file().getParent()));
    }

    @Test
    void aRunningMapOutlivesARestartAndAStoppedOneDoesNot() throws IOException, Refusal {
        started().save();
        SavedDirector second = open();
        assertTrue(second.director().logic(1).isPresent());
        second.director().stop(1);
        second.save();
        assertTrue(open().director().logic(1).isEmpty());
        assertEquals(List.of(), reports);
    }

    @Test
    void aFileThatIsRefusedIsSetAsideAndNeverWrittenOver() throws IOException, Refusal {
        started().save();
        for (byte round = 1; round <= 2; round++) {
            Files.write(file(), new byte[] {round});
            started().save();
            assertTrue(reports.getLast().matches(".*src2mc::bad_save.*\\.refused" + round), reports.getLast());
        }
        assertArrayEquals(new byte[] {1}, Files.readAllBytes(Path.of(file() + ".refused1")));
        assertTrue(open().director().logic(1).isPresent());
    }

    @Test
    void aSaveThatFailsLeavesTheLastOneAndIsTriedAgain() throws IOException, Refusal {
        SavedDirector saved = started();
        saved.save();
        saved.director().stop(1);
        Path obstacle = Files.createDirectory(Path.of(file() + ".new"));
        assertTrue(assertThrows(IOException.class, saved::save).getMessage().contains("src2mc::save_failed"));
        assertTrue(open().director().logic(1).isPresent());
        Files.delete(obstacle);
        saved.save();
        assertTrue(open().director().logic(1).isEmpty());
    }
}

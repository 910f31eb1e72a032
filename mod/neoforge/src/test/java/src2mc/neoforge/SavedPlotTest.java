package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.world.Marker;
import src2mc.core.world.Placement;
import src2mc.core.world.World;

class SavedPlotTest {
    private static final MapName MAP = new MapName("campaign", "map");
    /** Nothing here asks the world a question. */
    private static final World WORLD = (World) Proxy.newProxyInstance(
            World.class.getClassLoader(), new Class<?>[] {World.class}, (proxy, method, arguments) -> null);

    @TempDir
    Path folder;

    @Test
    void aWorldWithoutMapsGetsNoFile() throws IOException {
        SavedPlot.open(file(), WORLD).save();
        assertFalse(Files.exists(file().getParent()));
    }

    @Test
    void aPlacementOutlivesARestart() throws IOException {
        withPlacement().save();
        assertEquals(List.of(new Placement(1, MAP, new Cell(4, 5, 6))), reopened());
    }

    @Test
    void aFileThatIsCutShortIsRefusedAndKept() throws IOException {
        withPlacement().save();
        byte[] cut = Arrays.copyOf(Files.readAllBytes(file()), 6);
        Files.write(file(), cut);
        String message = assertThrows(IOException.class, this::reopened).getMessage();
        assertTrue(message.startsWith(file() + ": src2mc::bad_save"), message);
        assertArrayEquals(cut, Files.readAllBytes(file()));
    }

    @Test
    void aFileThatCannotBeReadIsNotTakenForAnAbsentOne() throws IOException {
        Files.createDirectories(file());
        assertTrue(assertThrows(IOException.class, this::reopened).getMessage().contains("src2mc::bad_save"));
    }

    @Test
    void aFailedSaveIsMadeUpForByTheNext() throws IOException {
        SavedPlot saved = withPlacement();
        Path obstacle = Files.createDirectories(folder.resolve("data/src2mc.bin.new"));
        assertTrue(assertThrows(IOException.class, saved::save).getMessage().contains("src2mc::save_failed"));
        Files.delete(obstacle);
        saved.save();
        assertEquals(1, reopened().size());
    }

    private Path file() {
        return folder.resolve("data/src2mc.bin");
    }

    private SavedPlot withPlacement() throws IOException {
        SavedPlot saved = SavedPlot.open(file(), WORLD);
        saved.plot().markerSeen(new Cell(4, 5, 6), new Marker(MAP, Cell.ZERO, ""));
        return saved;
    }

    private List<Placement> reopened() throws IOException {
        return SavedPlot.open(file(), WORLD).plot().scenery().index().placements();
    }
}

package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.library.Watcher;
import src2mc.core.table.Census;
import src2mc.core.table.MapData;

class LibraryTest {
    private static final MapName VAULT = new MapName("demo", "demo_vault");

    @TempDir
    Path folder;

    private Library library;
    private Path file;

    @BeforeEach
    void install() throws IOException {
        file = Files.copy(Fixtures.demo(), folder.resolve("demo.src2mc"));
        library = new Library(folder);
    }

    @Test
    void aBadBundleBlocksNoOther() throws IOException {
        Files.writeString(folder.resolve("broken.src2mc"), "not a ZIP");
        Files.copy(file, folder.resolve("twin.src2mc"));
        Generation generation = library.reload();
        assertEquals(2, generation.maps().size());
        assertTrue(
                generation.problems().get(0).startsWith("broken.src2mc: src2mc::not_a_bundle"),
                generation.problems().toString());
        assertTrue(generation.problems().get(1).startsWith("twin.src2mc: src2mc::duplicate_campaign"));
    }

    @Test
    void theLastGoodMapsOutliveTheirFile() throws IOException {
        Generation good = library.reload();
        Files.write(file, new byte[(int) Files.size(file)]);
        Generation after = library.reload();
        assertEquals(1, after.problems().size());
        assertEquals(good.number(), after.number());
        assertSame(good.maps().get(VAULT), after.maps().get(VAULT));
        assertTrue(Census.of(after.maps().get(VAULT)).get("fragments") > 0);
        Files.delete(file);
        assertEquals(Map.of(), library.reload().maps());
    }

    @Test
    void aReloadKeepsWhatDidNotChange() throws IOException {
        Generation first = library.reload();
        assertSame(first, library.reload());
        new Forgery(file)
                .replace("maps/demo_vault/materials.json", "\"opacity\":1.0", "\"opacity\":0.5")
                .signed()
                .write(file);
        MapData before = first.maps().get(VAULT);
        MapData after = library.reload().maps().get(VAULT);
        assertSame(before.faces(), after.faces());
        assertSame(before.fragments(), after.fragments());
        assertNotSame(before.materials(), after.materials());
        assertEquals(first.number() + 1, library.current().number());
    }

    @Test
    void theWatcherSeesABundleArriveAndGo() throws Exception {
        Watcher watcher = Watcher.start(library);
        try (watcher) {
            awaitMaps(2);
            Files.delete(file);
            awaitMaps(0);
        }
    }

    private void awaitMaps(int count) throws InterruptedException {
        for (int tries = 0; tries < 6000 && library.current().maps().size() != count; tries++) {
            Thread.sleep(10);
        }
        assertEquals(count, library.current().maps().size());
    }
}

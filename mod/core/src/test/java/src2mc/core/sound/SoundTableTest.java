package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;
import src2mc.core.Forgery;
import src2mc.core.bundle.Bundle;
import src2mc.core.bundle.BundleException;
import src2mc.core.table.MapData;
import src2mc.core.table.Sounds;

class SoundTableTest {
    private static final String SOUNDS = "maps/demo_courtyard/sounds.json";

    @TempDir
    Path folder;

    private String refusal(String pattern, String replacement) throws IOException {
        Path file = new Forgery(Fixtures.demo())
                .replace(SOUNDS, pattern, replacement)
                .signed()
                .write(folder.resolve("bad.src2mc"));
        String message = assertThrows(BundleException.class, () -> MapData.read(Bundle.open(file), "demo_courtyard"))
                .getMessage();
        assertTrue(message.contains(SOUNDS), message);
        return message.split(": ")[0];
    }

    @Test
    void aDamagedTableIsRefusedByName() throws IOException {
        assertEquals("src2mc::bad_reference", refusal("sounds/\\w+", "sounds/absent"));
        assertEquals("src2mc::bad_reference", refusal("\"loop_start\":0", "\"loop_start\":99999999"));
        assertEquals("src2mc::corrupt_table", refusal("\"rate\":\\d+", "\"rate\":0"));
        assertEquals("src2mc::corrupt_table", refusal("\"place\":\"random\"", "\"place\":{}"));
    }

    @Test
    void aNameIsSoughtAsTheCompilerKeysIt() {
        assertEquals(")doors/creak.wav", Sounds.key(" )Doors\\\\old/.././/Creak.WAV "));
    }
}

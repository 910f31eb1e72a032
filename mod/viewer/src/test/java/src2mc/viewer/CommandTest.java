package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;

/** The command line, as a user meets it. */
class CommandTest {
    @TempDir
    Path folder;

    @Test
    void helpListsKeysAndCommands() {
        List<String> lines = Run.of("", "--help").lines();
        assertTrue(lines.containsAll(List.of("Options:", "Keys:", "Script commands, one a line:")));
    }

    @Test
    void wrongUsageExitsWithTwo() {
        Run.of("").assertFails(2, "the bundle is missing");
        Run.of("", "a.src2mc", "b.src2mc").assertFails(2, "second bundle");
        Run.of("", "a.src2mc", "--fast").assertFails(2, "no option --fast");
        Run.of("", "a.src2mc", "--map").assertFails(2, "--map is missing");
        Run.of("", "a.src2mc", "--size", "640").assertFails(2, "WxH");
        Run.of("", "a.src2mc", "--size=0x1").assertFails(2, "from 1 to 8192");
        Run.of("", "a.src2mc", "--position", "1,2,NaN").assertFails(2, "Z must be a number");
        Run.of("", "a.src2mc", "--verify", "--script", "-").assertFails(2, "cannot be used with");
    }

    @Test
    void whatCannotBeOpenedIsRefusedByCode() throws IOException {
        Run.of("", folder, "--verify").assertFails(1, "src2mc::no_bundle");
        Path bundle = folder.resolve("cut.src2mc");
        Run.of("", bundle, "--verify").assertFails(1, "src2mc::read_failed");
        Files.write(bundle, Arrays.copyOf(Files.readAllBytes(Fixtures.demo()), 1000));
        Run.of("", bundle, "--script", "-").assertFails(1, "cut.src2mc: src2mc::not_a_bundle");
        Run.of("", Fixtures.demo(), "--map", "attic", "--script", "-").assertFails(1, "src2mc::no_such_map");
        Run.of("", Fixtures.demo(), "--script", folder.resolve("absent")).assertFails(1, "src2mc::read_failed");
    }

    @Test
    void aBadBundleBesideAGoodOneFailsOnlyVerification() throws IOException {
        Files.copy(Fixtures.demo(), folder.resolve("demo.src2mc"));
        Files.writeString(folder.resolve("junk.src2mc"), "junk");
        Run.of("", folder, "--verify").assertFails(1, "junk.src2mc: src2mc::not_a_bundle");
        Run played = Run.of("where", folder, "--script", "-");
        assertEquals(1, played.lines().size());
        assertTrue(played.err().contains("src2mc::not_a_bundle"));
    }

    @Test
    void aScriptStopsAtItsFirstMistake() {
        Run run = Run.of("# a remark\nwhere\nhold 5 north\nwhere", Fixtures.demo(), "--script", "-");
        run.assertFails(1, "src2mc::bad_script: -:3: a key must be one of forward,");
        assertEquals(1, run.out().lines().count());
        Run.of("await 0", Fixtures.demo(), "--script", "-").assertFails(1, "src2mc::no_change");
    }

    @Test
    void aPictureThatCannotBeWrittenIsRefusedByCode() {
        Picture.requireOpenGl();
        Run.of("", Fixtures.demo(), "--size", "8x8", "--screenshot", folder.resolve("absent/a.png"))
                .assertFails(1, "src2mc::write_failed");
    }

    @Test
    void verificationPrintsEveryMapsCounts() {
        String printed =
                String.join("\n", Run.of("", Fixtures.demo(), "--verify").lines());
        JsonObject maps = JsonParser.parseString(printed).getAsJsonObject();
        assertEquals(Set.of("demo/demo_courtyard", "demo/demo_vault"), maps.keySet());
        assertTrue(maps.getAsJsonObject("demo/demo_vault").get("fragments").getAsLong() > 0);
    }
}

package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import src2mc.core.bundle.Bundle;
import src2mc.core.table.Census;
import src2mc.core.table.MapData;

/** The compiler's reader and ours, on the same bundles. */
class CountsTest {
    @Test
    void theDemoHasTheCountsThatTheCompilerFinds() {
        assertAgree(Fixtures.demo());
    }

    @TestFactory
    Stream<DynamicTest> soHasEveryRealMap() {
        return Fixtures.corpusMaps().stream()
                .map(map ->
                        DynamicTest.dynamicTest(map.getFileName().toString(), () -> assertAgree(Fixtures.build(map))));
    }

    private static void assertAgree(Path file) {
        String printed = Fixtures.run("inspect", file.toString(), "--message-format", "json");
        JsonObject inspected = JsonParser.parseString(
                        printed.lines().findFirst().orElseThrow())
                .getAsJsonObject();
        assertAgree(file, inspected);
    }

    static void assertAgree(Path file, JsonObject inspected) {
        Bundle bundle = Bundle.open(file);
        assertEquals(inspected.get("fingerprint").getAsString(), bundle.fingerprint());
        assertEquals(inspected.getAsJsonArray("maps").size(), bundle.maps().size());
        for (JsonElement theirs : inspected.getAsJsonArray("maps")) {
            String name = theirs.getAsJsonObject().get("name").getAsString();
            Map<String, Long> ours = Census.of(MapData.read(bundle, name));
            Map<String, Long> expected = new TreeMap<>();
            ours.keySet().forEach(path -> expected.put(path, count(theirs, path)));
            assertEquals(expected, ours, name);
        }
    }

    /** A table that a map lacks counts as empty. */
    private static long count(JsonElement summary, String path) {
        JsonElement at = summary;
        for (String key : path.split("\\.")) {
            at = at.getAsJsonObject().get(key);
            if (at == null) {
                return 0;
            }
        }
        return at.getAsLong();
    }
}

package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.Fixtures;

class SimulationTest {
    private static JsonObject status(Object... options) {
        Object[] arguments = Stream.concat(Stream.of(Fixtures.demo(), "--map", "demo_courtyard"), Stream.of(options))
                .toArray();
        List<String> lines = Run.of("", arguments).lines();
        assertEquals(1, lines.size());
        return JsonParser.parseString(lines.getFirst()).getAsJsonObject();
    }

    @Test
    void itPrintsOneLineWithEveryConnectionOfTheDemoHandled() {
        JsonObject status = status("--simulate", 10);
        assertTrue(status.get("connections").getAsInt() > 0);
        assertEquals(status.get("connections"), status.get("connections_handled"), status.toString());
    }

    @Test
    void provokingFiresMoreAndAlwaysTheSame() {
        JsonObject provoked = status("--simulate", 60, "--provoke");
        assertTrue(provoked.get("events").getAsLong()
                > status("--simulate", 60).get("events").getAsLong());
        assertEquals(provoked, status("--simulate", 60, "--provoke"));
    }

    @Test
    void wrongUsageIsExplained() {
        Run.of("", Fixtures.demo(), "--provoke").assertFails(2, "--provoke needs --simulate");
        Run.of("", Fixtures.demo(), "--simulate", -1).assertFails(2, "--simulate");
        Run.of("", Fixtures.demo(), "--simulate", 1, "--verify").assertFails(2, "cannot be used with");
    }
}

package src2mc.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import src2mc.core.Fixtures;

/** One run of the viewer's command, in this process. */
record Run(int status, String out, String err) {
    static Run of(String input, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Main main =
                new Main(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), printer(out), printer(err));
        int status = main.run(Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** What a script prints in a map of the demo. */
    static List<String> inDemo(String map, String script) {
        return of(script, Fixtures.demo(), "--map", map, "--size", "160x90", "--script", "-")
                .lines();
    }

    static PrintStream printer(OutputStream stream) {
        return new PrintStream(stream, true, StandardCharsets.UTF_8);
    }

    /** What it printed. It must have succeeded. */
    List<String> lines() {
        assertEquals(0, status, err);
        return out.lines().toList();
    }

    void assertFails(int expectedStatus, String complaint) {
        assertEquals(expectedStatus, status, err);
        assertTrue(err.contains(complaint), err);
    }
}

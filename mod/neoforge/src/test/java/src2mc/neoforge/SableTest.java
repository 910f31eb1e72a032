package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Without Sable, a class that names one of its classes may fail as soon as it is loaded. */
class SableTest {
    private static final String BRIDGE = "src2mc/neoforge/sable/";

    private static List<String> naming(String prefix) {
        return Stream.of(Compiled.ADAPTER, Compiled.CORE)
                .flatMap(module -> module.classes().values().stream())
                .filter(node -> Compiled.namedBy(node).stream().anyMatch(name -> name.startsWith(prefix)))
                .map(node -> node.name)
                .toList();
    }

    private static List<String> outside(List<String> names) {
        return names.stream().filter(name -> !name.startsWith(BRIDGE)).toList();
    }

    @Test
    void onlyTheBridgeNamesSable() {
        List<String> users = naming("dev/ryanhcode/");
        assertTrue(users.contains(BRIDGE + "SableRig"));
        assertEquals(List.of(), outside(users));
    }

    @Test
    void onlyTheCheckOfItsVersionLeadsIntoTheBridge() {
        assertEquals(List.of("src2mc/neoforge/Bridges"), outside(naming(BRIDGE)));
    }

    @Test
    void theBuildCompilesAgainstTheVersionThatIsChecked() throws IOException {
        String build = Files.readString(Path.of("mod/neoforge/build.gradle"));
        assertTrue(build.contains("sable-neoforge-1.21.1:" + Bridges.SABLE_VERSION + "'"));
    }
}

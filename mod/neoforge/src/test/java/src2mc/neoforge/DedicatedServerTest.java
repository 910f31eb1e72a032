package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/** A dedicated server has no client classes and no LWJGL, and crashes on a class that needs one. */
class DedicatedServerTest {
    private static final String CLIENT_ONLY =
            "(net/minecraft/client|com/mojang/blaze3d|net/neoforged/neoforge/client|org/lwjgl|src2mc/render|src2mc/neoforge/client)/.*";

    @Test
    void nothingOutsideTheClientPackageNamesAClientClass() {
        List<String> leaks = Stream.of(Compiled.ADAPTER, Compiled.CORE)
                .flatMap(module -> module.classes().values().stream())
                .filter(node -> !node.name.matches(CLIENT_ONLY))
                .flatMap(node -> clientClasses(node).map(name -> node.name + " names " + name))
                .toList();
        assertEquals(List.of(), leaks);
    }

    @Test
    void theSearchFindsClientClassesInsideMethods() {
        ClassNode stages = Compiled.ADAPTER.classes().get("src2mc/neoforge/client/Stages");
        assertTrue(clientClasses(stages).anyMatch("net/minecraft/client/Minecraft"::equals));
    }

    @Test
    void theLoaderEntersTheClientPackageOnlyOnAClient() {
        List<String> entries = new ArrayList<>();
        for (ClassNode node : Compiled.ADAPTER.classes().values()) {
            Compiled.annotations(node)
                    .filter(annotation -> annotation.desc.startsWith("Lnet/neoforged/fml/"))
                    .forEach(annotation -> entries.add(node.name + " on " + side(annotation)));
        }
        assertEquals(
                List.of("src2mc/neoforge/Src2mc on both", "src2mc/neoforge/client/Src2mcClient on CLIENT"), entries);
    }

    @Test
    void everyMixinIsListedForTheClientAlone() throws IOException {
        JsonObject config = ResourcesTest.json("src2mc.mixins.json");
        String folder = config.get("package").getAsString().replace('.', '/') + "/";
        assertEquals(
                Compiled.ADAPTER.classes().keySet().stream()
                        .filter(name -> name.contains("Mixin"))
                        .toList(),
                config.getAsJsonArray("client").asList().stream()
                        .map(name -> folder + name.getAsString())
                        .toList());
        assertFalse(config.has("mixins") || config.has("server"));
    }

    private static Stream<String> clientClasses(ClassNode node) {
        return Compiled.namedBy(node).stream().filter(name -> name.matches(CLIENT_ONLY));
    }

    private static String side(AnnotationNode entry) {
        int at = entry.values.indexOf("dist");
        return at < 0
                ? "both"
                : ((List<?>) entry.values.get(at + 1))
                        .stream().map(constant -> ((String[]) constant)[1]).collect(Collectors.joining());
    }
}

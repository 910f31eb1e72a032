package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.tree.MethodInsnNode;

/** A map's text stays text. */
class MapTextTest {
    private static List<String> calling(String owner) {
        return Compiled.ADAPTER.classes().values().stream()
                .flatMap(node -> node.methods.stream()
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .filter(MethodInsnNode.class::isInstance)
                        .map(MethodInsnNode.class::cast)
                        .filter(call -> call.owner.equals(owner))
                        .map(call -> node.name.substring(node.name.lastIndexOf('/') + 1) + " " + call.name))
                .distinct()
                .sorted()
                .toList();
    }

    @Test
    void textIsMadeOnlyWhereItCannotBeStyled() {
        assertEquals(
                List.of("Chat literal", "GuiEasel keybind", "GuiEasel literal"),
                calling("net/minecraft/network/chat/Component"));
    }

    @Test
    void onlyTheGameTestsRunACommand() {
        assertEquals(
                List.of("Courtyard performPrefixedCommand"),
                calling("net/minecraft/commands/Commands").stream()
                        .filter(call -> !call.matches(".* (literal|argument)"))
                        .toList());
    }
}

package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;

/** The declaration in api/ holds what the adapter uses, and only what the game is known to have. */
class DeclarationTest {
    private static final Path USES = Path.of("mod/neoforge/api/uses.tsv");
    private static final Set<Symbol> USED = Usage.ofAdapter();

    @Test
    void everythingDeclaredIsConfirmed() throws IOException {
        Set<Symbol> parchment = parchment();
        Set<Symbol> recorded = recorded();
        assertEquals(
                List.of(),
                declared()
                        .filter(symbol -> !parchment.contains(symbol) && !recorded.contains(symbol))
                        .toList(),
                "find a use of each in 1.21.1, and record it in " + USES);
    }

    @Test
    void everyRecordedUseIsOfSomethingDeclared() throws IOException {
        Set<Symbol> stale = recorded();
        declared().forEach(stale::remove);
        assertEquals(Set.of(), stale);
    }

    @Test
    void everyRecordedUseSaysWhereItIs() throws IOException {
        for (String[] row : rows(Files.readString(USES))) {
            String place = String.join(" ", List.of(row).subList(3, row.length));
            assertTrue(place.matches("[\\w-]+/[\\w.-]+ [0-9a-f]{40} \\S+\\.(java|patch) [1-9]\\d*"), place);
        }
    }

    @Test
    void noMemberIsUnused() {
        assertEquals(
                List.of(),
                declared()
                        .filter(symbol -> !symbol.name().isEmpty() && !USED.contains(symbol))
                        .toList());
    }

    @Test
    void noClassIsUnused() {
        Map<String, ClassNode> unused = new TreeMap<>(Compiled.DECLARATION.classes());
        Deque<ClassNode> reached = new ArrayDeque<>(Compiled.ADAPTER.classes().values());
        while (!reached.isEmpty()) {
            Compiled.namedBy(reached.remove()).stream()
                    .map(unused::remove)
                    .filter(Objects::nonNull)
                    .forEach(reached::add);
        }
        assertEquals(Set.of(), unused.keySet());
    }

    /** Mixins name their targets in strings, which no compiler checks. */
    @Test
    void mixinsAimAtMethodsThatExist() throws IOException {
        Set<Symbol> parchment = parchment();
        List<Symbol> targets = Compiled.ADAPTER.classes().values().stream()
                .filter(node -> node.name.contains("/mixin/"))
                .flatMap(DeclarationTest::targets)
                .toList();
        assertEquals(6, targets.size());
        assertEquals(
                List.of(),
                targets.stream().filter(target -> !parchment.contains(target)).toList());
    }

    private static Stream<Symbol> targets(ClassNode mixin) {
        String owner = ((Type) elements(mixin, "value").findFirst().orElseThrow()).getInternalName();
        Stream<Symbol> changed = elements(mixin, "method")
                .map(method -> method.toString().split("(?=\\()"))
                .map(parts -> new Symbol(owner, parts[0], parts[1]));
        Stream<Symbol> shadowed = mixin.methods.stream()
                .filter(method -> (method.access & Opcodes.ACC_ABSTRACT) != 0)
                .map(method -> new Symbol(owner, method.name, method.desc));
        return Stream.concat(changed, shadowed);
    }

    private static Stream<Object> elements(ClassNode node, String name) {
        return Compiled.annotations(node)
                .filter(annotation -> annotation.values != null && annotation.values.contains(name))
                .flatMap(annotation -> ((List<?>) annotation.values.get(annotation.values.indexOf(name) + 1)).stream());
    }

    private static Stream<Symbol> declared() {
        return Compiled.DECLARATION.classes().values().stream()
                .flatMap(node -> Stream.concat(
                        Stream.of(Symbol.ofClass(node.name)),
                        Compiled.members(node).filter(member -> !isImplied(node, member))));
    }

    /** The compiler adds these by itself. They count only once the adapter uses them. */
    private static boolean isImplied(ClassNode owner, Symbol member) {
        boolean isInitializer =
                member.name().startsWith("<") && member.descriptor().equals("()V");
        boolean isOfEnum =
                (owner.access & Opcodes.ACC_ENUM) != 0 && member.name().matches("values|valueOf");
        return member.name().equals("<clinit>") || (isInitializer || isOfEnum) && !USED.contains(member);
    }

    private static Set<Symbol> recorded() throws IOException {
        return rows(Files.readString(USES)).stream()
                .map(row -> new Symbol(row[0], row[1], row[2]))
                .collect(Collectors.toCollection(HashSet::new));
    }

    private static Set<Symbol> parchment() throws IOException {
        Path file = Path.of(
                System.getenv().getOrDefault("SRC2MCC_SHARED", "../shared"), "minecraft/parchment-1.21.1.tsv.gz");
        if (!Files.exists(file)) {
            String why = "SKIPPED: there is no " + file
                    + "; docs/adapter.md says what it holds, and SRC2MCC_SHARED where it is";
            System.err.println(why);
            Assumptions.abort(why);
        }
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            return rows(new String(in.readAllBytes(), StandardCharsets.UTF_8)).stream()
                    .map(row -> new Symbol(row[0], row[2], row[3]))
                    .collect(Collectors.toSet());
        }
    }

    private static List<String[]> rows(String table) {
        return table.lines().skip(1).map(line -> line.split("\t", -1)).toList();
    }
}

package src2mc.neoforge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The class files of one module, read without loading them. */
record Compiled(Map<String, ClassNode> classes) {
    static final Compiled ADAPTER = read("neoforge");
    static final Compiled DECLARATION = read("neoforge/api");
    static final Compiled CORE = read("core");

    private static Compiled read(String module) {
        Map<String, ClassNode> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(Path.of("mod", module, "target/classes"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassNode node = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(node, 0);
                classes.put(node.name, node);
            }
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
        return new Compiled(classes);
    }

    /** Every class that one names, anywhere but in its list of nested classes. */
    static Set<String> namedBy(ClassNode node) {
        Set<String> names = new TreeSet<>();
        Remapper collector = new Remapper() {
            @Override
            public String map(String name) {
                names.add(name);
                return name;
            }
        };
        node.accept(new ClassRemapper(new ClassNode(), collector) {
            @Override
            public void visitInnerClass(String name, String outer, String inner, int access) {}

            @Override
            public void visitNestMember(String member) {}
        });
        names.remove(node.name);
        return names;
    }

    static Stream<Symbol> members(ClassNode node) {
        int hidden = Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC;
        return Stream.concat(
                node.fields.stream()
                        .filter(field -> (field.access & hidden) == 0)
                        .map(field -> new Symbol(node.name, field.name, field.desc)),
                node.methods.stream()
                        .filter(method -> (method.access & hidden) == 0)
                        .map(method -> new Symbol(node.name, method.name, method.desc)));
    }

    static Stream<String> supertypes(ClassNode node) {
        return Stream.concat(Stream.of(node.superName), node.interfaces.stream());
    }

    static Stream<AnnotationNode> annotations(ClassNode node) {
        List<List<AnnotationNode>> lists =
                new ArrayList<>(Arrays.asList(node.visibleAnnotations, node.invisibleAnnotations));
        for (MethodNode method : node.methods) {
            lists.add(method.visibleAnnotations);
            lists.add(method.invisibleAnnotations);
            if (method.invisibleParameterAnnotations != null) {
                lists.addAll(Arrays.asList(method.invisibleParameterAnnotations));
            }
        }
        return lists.stream().filter(Objects::nonNull).flatMap(List::stream);
    }
}

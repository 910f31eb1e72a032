package src2mc.neoforge;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The declared members that the adapter calls, reads, overrides, implements by a lambda, or sets in an annotation. */
final class Usage {
    private final Set<Symbol> used = new HashSet<>();

    private Usage() {}

    static Set<Symbol> ofAdapter() {
        Usage usage = new Usage();
        for (ClassNode node : Compiled.ADAPTER.classes().values()) {
            Compiled.members(node)
                    .filter(member -> !member.name().equals("<init>"))
                    .forEach(usage::member);
            Compiled.annotations(node).forEach(usage::annotation);
            node.methods.forEach(method -> method.instructions.forEach(usage::instruction));
        }
        return usage.used;
    }

    private void instruction(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            member(new Symbol(call.owner, call.name, call.desc));
        } else if (instruction instanceof FieldInsnNode field) {
            member(new Symbol(field.owner, field.name, field.desc));
        } else if (instruction instanceof InvokeDynamicInsnNode lambda
                && lambda.bsm.getName().equals("metafactory")) {
            Handle body = (Handle) lambda.bsmArgs[1];
            member(new Symbol(body.getOwner(), body.getName(), body.getDesc()));
            member(new Symbol(
                    Type.getReturnType(lambda.desc).getInternalName(), lambda.name, lambda.bsmArgs[0].toString()));
        }
    }

    /** Marks it in its class and in every class above. */
    private void member(Symbol symbol) {
        used.add(symbol);
        ClassNode owner = Compiled.ADAPTER
                .classes()
                .getOrDefault(symbol.owner(), Compiled.DECLARATION.classes().get(symbol.owner()));
        if (owner != null && !symbol.name().equals("<init>")) {
            Compiled.supertypes(owner).forEach(above -> member(new Symbol(above, symbol.name(), symbol.descriptor())));
        }
    }

    private void annotation(AnnotationNode annotation) {
        ClassNode declared =
                Compiled.DECLARATION.classes().get(Type.getType(annotation.desc).getInternalName());
        if (declared != null && annotation.values != null) {
            Compiled.members(declared)
                    .filter(element -> annotation.values.contains(element.name()))
                    .forEach(used::add);
            annotation.values.forEach(this::value);
        }
    }

    private void value(Object value) {
        if (value instanceof AnnotationNode nested) {
            annotation(nested);
        } else if (value instanceof List<?> array) {
            array.forEach(this::value);
        } else if (value instanceof String[] constant) {
            used.add(new Symbol(Type.getType(constant[0]).getInternalName(), constant[1], constant[0]));
        }
    }
}

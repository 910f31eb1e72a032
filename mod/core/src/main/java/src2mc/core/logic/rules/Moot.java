package src2mc.core.logic.rules;

import java.util.Set;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** A class whose inputs act on what Minecraft lacks, such as Source's saved games, and fire nothing. */
class Moot extends Entity {
    private final Set<String> inputs;

    Moot(Birth birth, String... inputs) {
        super(birth);
        this.inputs = Set.of(inputs);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return inputs.contains(input) ? in -> {} : super.input(input);
    }
}

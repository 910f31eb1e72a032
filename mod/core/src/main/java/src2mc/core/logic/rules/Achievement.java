package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code logic_achievement}: it awards nothing here, but tells that it has. */
final class Achievement extends Switched {
    Achievement(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "toggle" -> in -> toggle();
            case "fireevent" -> this::award;
            default -> super.input(input);
        };
    }

    private void award(Input in) {
        if (isEnabled()) {
            fire("onfired", in.activator());
        }
    }
}

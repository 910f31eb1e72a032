package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code logic_register_activator}: keeps an entity, to be the activator of later outputs. */
final class RegisteredActivator extends Switched {
    private Entity registered;

    RegisteredActivator(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "toggle" -> in -> toggle();
            case "registerentity" -> in -> registered = logic.first(in.value(), this, in);
            case "fireregisteredasactivator1",
                    "fireregisteredasactivator2",
                    "fireregisteredasactivator3",
                    "fireregisteredasactivator4" -> in -> pass(input.charAt(input.length() - 1));
            default -> super.input(input);
        };
    }

    private void pass(char number) {
        if (isEnabled() && registered != null && !registered.isRemoved()) {
            fire("onregisteredactivate" + number, registered);
        }
    }
}

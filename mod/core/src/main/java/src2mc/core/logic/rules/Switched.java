package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** An entity with {@code StartDisabled}, {@code Enable} and {@code Disable}. */
abstract class Switched extends Entity {
    private boolean isEnabled;

    Switched(Birth birth) {
        super(birth);
        isEnabled = !keys.isOn("startdisabled");
    }

    /** Source drops an input that needs a number and is given nothing. */
    static Consumer<Input> valued(Consumer<Input> action) {
        return in -> {
            if (!in.value().isEmpty()) {
                action.accept(in);
            }
        };
    }

    /** As in Source, the key starts nothing that {@code Enable} would. */
    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("startdisabled")) {
            isEnabled = !keys.isOn(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "enable" -> in -> setEnabled(true);
            case "disable" -> in -> setEnabled(false);
            default -> super.input(input);
        };
    }

    final boolean isEnabled() {
        return isEnabled;
    }

    /** Overrides must call this. */
    void setEnabled(boolean enables) {
        isEnabled = enables;
    }

    final void toggle() {
        setEnabled(!isEnabled);
    }
}

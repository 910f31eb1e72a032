package src2mc.core.logic.screen;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code env_hudhint}. */
final class HudHint extends Billboard {
    private static final int FOR_ALL = 1;

    HudHint(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "showhudhint" ->
                in -> show(new Hint(localized(keys.text("message"))), hasFlag(FOR_ALL), in.activator());
            case "hidehudhint" -> in -> show(new Hint(""), hasFlag(FOR_ALL), in.activator());
            default -> super.input(input);
        };
    }
}

package src2mc.core.logic.screen;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code game_text_tf}: a line for everyone, shown as a hint is. */
final class Notice extends Billboard {
    Notice(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("display") ? in -> showAll(new Hint(localized(keys.text("message")))) : super.input(input);
    }
}

package src2mc.core.logic.screen;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code player_loadsaved}. It fades out as Source does, but a world that others share is never loaded anew. */
final class LoadSaved extends Billboard {
    LoadSaved(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("reload") ? in -> use(in.activator(), in.caller()) : super.input(input);
    }

    @Override
    public void use(Entity activator, Entity caller) {
        showAll(new Fade(
                Fade.Course.OUT,
                look().color(),
                look().amount(),
                keys.number("duration"),
                keys.number("holdtime"),
                false,
                false));
    }
}

package src2mc.core.logic.screen;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;

/** {@code env_fade}. */
final class EnvFade extends Billboard {
    private static final int FROM_THE_COLOR = 1;
    private static final int MODULATES = 2;
    private static final int FOR_THE_ACTIVATOR = 4;
    private static final int STAYS = 8;

    EnvFade(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("fade") ? in -> fade(in.activator()) : super.input(input);
    }

    private void fade(Entity activator) {
        boolean isForAll = !hasFlag(FOR_THE_ACTIVATOR);
        if (isForAll || activator instanceof Player) {
            Fade fade = new Fade(
                    course(),
                    look().color(),
                    look().amount(),
                    keys.number("duration"),
                    keys.number("holdtime"),
                    hasFlag(MODULATES),
                    isForAll);
            show(fade, isForAll, activator);
        }
        fire("onbeginfade", activator);
    }

    private Fade.Course course() {
        if (hasFlag(FROM_THE_COLOR)) {
            return hasFlag(STAYS) ? Fade.Course.STAY_IN : Fade.Course.IN;
        }
        return hasFlag(STAYS) ? Fade.Course.STAY_OUT : Fade.Course.OUT;
    }
}

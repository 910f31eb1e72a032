package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code prop_physics} and its kin. They stay where they are put, and only tell when Source would set them going. */
final class PhysicsProp extends BreakableProp {
    private static final int STARTS_ASLEEP = 1;
    private static final int MOTION_DISABLED = 8;

    private boolean hasWoken;
    private boolean isFrozen;

    PhysicsProp(Birth birth) {
        super(birth);
        isFrozen = hasFlag(MOTION_DISABLED)
                || keys.number("damagetoenablemotion") > 0
                || keys.number("forcetoenablemotion") > 0;
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "enablemotion" -> in -> enableMotion();
            case "disablemotion" -> in -> isFrozen = true;
            case "wake" -> in -> wake();
            case "sleep", "disablefloating" -> in -> {};
            default -> super.input(input);
        };
    }

    private void enableMotion() {
        isFrozen = false;
        fire("onmotionenabled", this);
        wake();
    }

    private void wake() {
        if (hasFlag(STARTS_ASLEEP) && !hasWoken && !isFrozen) {
            hasWoken = true;
            fire("onawakened", this);
        }
    }
}

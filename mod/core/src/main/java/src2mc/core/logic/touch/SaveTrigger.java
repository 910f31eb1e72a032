package src2mc.core.logic.touch;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;

/** {@code trigger_autosave}: goes at a player's first touch. The world is saved anyway. */
final class SaveTrigger extends Trigger {
    SaveTrigger(Birth birth) {
        super(birth);
    }

    @Override
    protected boolean isTouchedBy(Entity other) {
        return other instanceof Player;
    }

    @Override
    protected void touched(Entity other) {
        remove();
    }
}

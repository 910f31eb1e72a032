package src2mc.core.logic.touch;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;

/** {@code trigger_remove}: takes what comes into it out of the map, other than players. */
final class RemoveTrigger extends Trigger {
    RemoveTrigger(Birth birth) {
        super(birth);
    }

    @Override
    protected void touched(Entity other) {
        if (!(other instanceof Player)) {
            other.remove();
        }
    }
}

package src2mc.core.logic.touch;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;

/** {@code trigger_gravity}. What it sets lasts after a player leaves it, and it heeds neither flags nor filter. */
final class GravityTrigger extends Trigger {
    private float gravity;

    GravityTrigger(Birth birth) {
        super(birth);
        gravity = keys.number("gravity");
    }

    @Override
    protected boolean isTouchedBy(Entity other) {
        return other instanceof Player;
    }

    @Override
    protected void touched(Entity other) {
        ((Player) other).setGravity(gravity);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        gravity = keys.number("gravity");
    }
}

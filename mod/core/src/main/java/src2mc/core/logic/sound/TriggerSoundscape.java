package src2mc.core.logic.sound;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;
import src2mc.core.logic.touch.Trigger;

/** {@code trigger_soundscape}: plays a triggerable soundscape to the players inside. */
final class TriggerSoundscape extends Trigger {
    TriggerSoundscape(Birth birth) {
        super(birth);
    }

    /** Source plays it whatever the flags and the filter say. */
    @Override
    protected boolean admits(Entity entity) {
        return entity instanceof Player;
    }

    @Override
    protected void entered(Entity entity) {
        if (entity instanceof Player player && logic.first(keys.text("soundscape")) instanceof EnvSoundscape scape) {
            scape.claim(player);
        }
    }

    @Override
    protected void left(Entity entity) {
        if (entity instanceof Player player && logic.first(keys.text("soundscape")) instanceof EnvSoundscape scape) {
            scape.release(player);
        }
    }
}

package src2mc.core.logic.touch;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;

/** {@code trigger_multiple} and {@code trigger_once}: fires while it is touched, with a wait between. */
final class MultipleTrigger extends Trigger {
    private static final float USUAL_WAIT = 0.2f;
    private static final double LAST_MOMENTS = 0.1;

    private float wait;
    private boolean isWaiting;

    MultipleTrigger(Birth birth) {
        super(birth);
        wait = className().equals("trigger_once") ? -1 : keys.number("wait");
        wait = wait == 0 ? USUAL_WAIT : wait;
    }

    @Override
    protected void touched(Entity other) {
        if (!isWaiting) {
            isWaiting = true;
            fire("ontrigger", other);
            after(wait > 0 ? wait : LAST_MOMENTS, wait > 0 ? "ready" : "spent");
        }
    }

    @Override
    protected void timer(String timer) {
        if (timer.equals("spent")) {
            remove();
        } else {
            isWaiting = false;
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        wait = key.equals("wait") ? keys.number(key) : wait;
    }
}

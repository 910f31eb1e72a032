package src2mc.core.logic.rules;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;

/** {@code logic_auto}: fires as the map starts. */
public final class Auto extends Entity {
    private static final int FIRES_ONCE = 1;
    private static final double DELAY = 0.2;
    private static final String TRANSITION = "onmaptransition";

    Auto(Birth birth) {
        super(birth);
    }

    /** Has them fire again, as when a level change leads back into a map. */
    public static void reenter(Logic logic) {
        for (Entity entity : logic.ofClass("logic_auto")) {
            if (entity instanceof Auto auto) {
                auto.cancel("onnewgame");
                auto.after(DELAY, TRANSITION);
            }
        }
    }

    @Override
    protected void activate() {
        after(DELAY, logic.isTransition() ? TRANSITION : "onnewgame");
    }

    /** The timer is named for the output that says how the map was entered. */
    @Override
    protected void timer(String output) {
        if (Global.allows(logic, keys)) {
            fire(output, null);
            fire("onmapspawn", null);
            if (!output.equals(TRANSITION)) {
                fire("onmultinewmap", null);
            }
            if (hasFlag(FIRES_ONCE)) {
                remove();
            }
        }
    }
}

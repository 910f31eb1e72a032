package src2mc.core.logic.effects;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code env_fire}: it burns until its fuel is spent or it is put out. It neither spreads nor hurts. */
final class Fire extends Effect {
    private static final int ENDLESS = 1;
    private static final int STARTS_ON = 4;
    private static final int DIES_WHEN_OUT = 128;
    private static final double DYING_SECONDS = 1;
    private static final Controls CONTROLS = new Controls(entity -> false);
    private static final String OUT = "out";

    private boolean isEnabled;
    private boolean isEndless;
    private boolean hasFuel;

    Fire(Birth birth) {
        super(birth, CONTROLS);
        isEnabled = !keys.isOn("startdisabled");
        isEndless = hasFlag(ENDLESS);
    }

    @Override
    protected void activate() {
        turn(hasFlag(STARTS_ON));
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "startfire" -> in -> turn(isOn() || isEnabled);
            case "enable" -> in -> isEnabled = true;
            case "disable" -> in -> disable();
            case "extinguish" -> this::extinguish;
            case "extinguishtemporary" -> in -> after(in.number(), OUT);
            default -> super.input(input);
        };
    }

    @Override
    protected void timer(String timer) {
        turn(false);
    }

    @Override
    void turned() {
        cancel(OUT);
        fire(isOn() ? "onignited" : "onextinguished", this);
        if (isOn()) {
            hasFuel = !isEndless && keys.integer("health") > 0;
            if (hasFuel) {
                after(keys.integer("health") + DYING_SECONDS, OUT);
            }
        } else if (hasFuel || hasFlag(DIES_WHEN_OUT)) {
            remove();
        }
    }

    private void extinguish(Input in) {
        isEndless = false;
        after(in.number(), OUT);
    }

    private void disable() {
        isEnabled = false;
        turn(false);
    }
}

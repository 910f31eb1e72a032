package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;

/** {@code logic_timer}. While no connection hears it, it sleeps, and an input has it catch up. */
final class Metronome extends Switched {
    private static final int ALTERNATES = 1;
    private static final float LEAST_INTERVAL = 0.01f;
    private static final String BEAT = "beat";

    private float interval;
    private boolean isRandom;
    private float least;
    private float most;
    private boolean isHigh;
    /** The map's seconds when it fell asleep, or null. */
    private Double asleepSince;

    Metronome(Birth birth) {
        super(birth);
        interval = Math.max(keys.number("refiretime"), LEAST_INTERVAL);
        isRandom = keys.isOn("userandomtime");
        least = keys.number("lowerrandombound");
        most = keys.number("upperrandombound");
    }

    @Override
    protected void spawn() {
        reset();
    }

    @Override
    protected void timer(String timer) {
        beat();
    }

    @Override
    protected Consumer<Input> input(String input) {
        Consumer<Input> action = action(input);
        return action == null
                ? null
                : in -> {
                    wake();
                    action.accept(in);
                };
    }

    private Consumer<Input> action(String input) {
        return switch (input) {
            case "toggle" -> in -> toggle();
            case "firetimer" -> in -> beat();
            case "resettimer" -> in -> reset();
            case "refiretime" -> valued(in -> setInterval(Math.max(in.number(), LEAST_INTERVAL)));
            case "addtotimer" -> valued(in -> postpone(in.number()));
            case "subtractfromtimer" -> valued(in -> postpone(-in.number()));
            case "userandomtime", "lowerrandombound", "upperrandombound" -> valued(in -> set(input, in.number()));
            default -> super.input(input);
        };
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        set(key, keys.number(key));
    }

    @Override
    void setEnabled(boolean enables) {
        super.setEnabled(enables);
        reset();
    }

    private void set(String key, float value) {
        switch (key) {
            case "refiretime" -> interval = value;
            case "userandomtime" -> isRandom = (int) value != 0;
            case "lowerrandombound" -> least = value;
            case "upperrandombound" -> most = value;
            default -> {}
        }
    }

    private void setInterval(float next) {
        if (next != interval) {
            interval = next;
            reset();
        }
    }

    private void postpone(double seconds) {
        timeLeft(BEAT).ifPresent(left -> after(left + seconds, BEAT));
    }

    private void beat() {
        if (!isEnabled()) {
            return;
        }
        if (hasFlag(ALTERNATES)) {
            fire(isHigh ? "ontimerhigh" : "ontimerlow", this);
            isHigh = !isHigh;
        } else {
            fire("ontimer", this);
        }
        reset();
    }

    private void reset() {
        if (!isEnabled()) {
            cancel(BEAT);
        } else if (isRandom) {
            interval = (float) logic.dice().between(least, most);
            after(interval, BEAT);
        } else if (isHeard()) {
            after(interval, BEAT);
        } else {
            cancel(BEAT);
            asleepSince = logic.time();
        }
    }

    private boolean isHeard() {
        return hasFlag(ALTERNATES)
                ? !connections("ontimerhigh").isEmpty()
                        || !connections("ontimerlow").isEmpty()
                : !connections("ontimer").isEmpty();
    }

    private void wake() {
        if (asleepSince != null) {
            long period = Math.max(1, Math.round(interval / Logic.TICK));
            long slept = Math.round((logic.time() - asleepSince) / Logic.TICK);
            isHigh ^= hasFlag(ALTERNATES) && slept / period % 2 == 1;
            after((period - slept % period) * Logic.TICK, BEAT);
            asleepSince = null;
        }
    }
}

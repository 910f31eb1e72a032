package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** {@code logic_timer}. */
final class Metronome extends Switched {
    private static final int ALTERNATES = 1;
    private static final float LEAST_INTERVAL = 0.01f;
    private static final String BEAT = "beat";

    private float interval;
    private boolean isRandom;
    private float least;
    private float most;
    private boolean isHigh;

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
            return;
        }
        if (isRandom) {
            interval = (float) logic.dice().between(least, most);
        }
        after(interval, BEAT);
    }
}

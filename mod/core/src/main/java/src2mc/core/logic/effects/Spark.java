package src2mc.core.logic.effects;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.sound.Emitter;

/** {@code env_spark}: a sound and a {@link Burst}, once or at random times. */
final class Spark extends Entity {
    private static final int STARTS_ON = 64;
    private static final int SILENT = 256;
    private static final double LEAST_DELAY = 0.1;
    private static final double MOST_FIRST_DELAY = 1.5;
    private static final String SPARK = "spark";

    private float mostDelay;

    Spark(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        mostDelay = Math.max(0, keys.number("maxdelay"));
    }

    @Override
    protected void spawn() {
        if (hasFlag(STARTS_ON)) {
            after(LEAST_DELAY + logic.dice().between(0, MOST_FIRST_DELAY), SPARK);
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "startspark" -> in -> turn(true);
            case "stopspark" -> in -> turn(false);
            case "togglespark" -> in -> turn(timeLeft(SPARK).isEmpty());
            case "sparkonce" ->
                in -> {
                    spark();
                    turn(false);
                };
            default -> super.input(input);
        };
    }

    @Override
    protected void timer(String timer) {
        spark();
        after(LEAST_DELAY + logic.dice().between(0, mostDelay), SPARK);
    }

    private void turn(boolean sparks) {
        if (sparks) {
            after(0, SPARK);
        } else {
            cancel(SPARK);
        }
    }

    private void spark() {
        logic.news().cue(new Burst(source(), pose()));
        if (!hasFlag(SILENT)) {
            Emitter.play(this, "DoSpark");
        }
        fire("onspark", this);
    }
}

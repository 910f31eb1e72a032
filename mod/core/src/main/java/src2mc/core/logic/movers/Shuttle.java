package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Vec3;

/** {@code func_train}: its middle goes from corner to corner, and it never turns. */
final class Shuttle extends Slider {
    private static final int PASSABLE = 8;
    private static final double START_DELAY = 0.1;
    /** It hurts twice a second. */
    private static final double HURTS_IN_A_TICK = 2 * Logic.TICK;

    /** The last one that it reached, or null if it has no path. */
    private Corner corner;

    private Corner ahead;
    /** Where it goes next in place of the corner after its last, or null. */
    private Corner chosen;

    private double speed = numberOr("speed", 100);
    private boolean isRunning;

    Shuttle(Birth birth) {
        super(birth, false);
    }

    @Override
    protected void activate() {
        setSolid(!hasFlag(PASSABLE));
        if (keys.has("target") && logic.first(keys.text("target")) instanceof Corner first) {
            corner = first;
            put(placeAt(first));
        }
        if (name().isEmpty()) {
            isRunning = true;
            after(START_DELAY, "leave");
        }
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "speed" -> speed = keys.number(key);
            case "target" -> chosen = keys.has(key) && logic.first(keys.text(key)) instanceof Corner next ? next : null;
            default -> super.keyChanged(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "start", "stop" -> in -> setRunning(input.equals("start"));
            case "toggle" -> in -> setRunning(!isRunning);
            default -> super.input(input);
        };
    }

    @Override
    public void use(Entity activator, Entity caller) {
        setRunning(!isRunning);
    }

    private void setRunning(boolean runs) {
        if (runs && !isRunning) {
            isRunning = true;
            leave();
        } else if (!runs && isRunning) {
            isRunning = false;
            cancel("leave");
            chosen = goal() == null ? chosen : ahead;
            halt();
            settle();
        }
    }

    private void leave() {
        ahead = next();
        chosen = null;
        if (ahead == null) {
            settle();
            return;
        }
        speed = corner == null || corner.keys().number("speed") == 0
                ? speed
                : corner.keys().number("speed");
        if (ahead.hasFlag(Corner.TELEPORTS)) {
            put(placeAt(ahead));
        }
        hum(Sound.of(keys.text("noise1")));
        go(placeAt(ahead), speed);
    }

    /** Or null. */
    private Corner next() {
        if (chosen != null) {
            return chosen.isRemoved() ? null : chosen;
        }
        return corner == null ? null : corner.next();
    }

    @Override
    void arrived() {
        corner = ahead;
        corner.fire("onpass", this);
        double wait = corner.keys().number("wait");
        isRunning = !corner.hasFlag(Corner.HOLDS);
        if (!isRunning || wait != 0) {
            settle();
        }
        if (isRunning && wait >= 0) {
            after(wait, "leave");
        }
    }

    private void settle() {
        hush();
        Emitter.play(this, Sound.of(keys.text("noise2")).on("voice"));
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("leave")) {
            leave();
        }
    }

    @Override
    void blocked(Player player, double ticks) {
        crush(player, numberOr("dmg", 2) * ticks * HURTS_IN_A_TICK);
    }

    private Vec3 placeAt(Corner stop) {
        return stop.local().origin().minus(volume().bounds().middle());
    }
}

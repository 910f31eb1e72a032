package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;
import src2mc.core.space.Vec3;

/** {@code momentary_rot_button}: it turns while it is held, and reports its position from 0 to 1. */
final class Handwheel extends Pressable {
    private static final int NOT_SOLID = 1;
    /** A held key reaches the server less often than in Source, so it counts as held for longer. */
    private static final double GRIP = 0.3;

    private static final double PAUSE = 0.1;
    private static final double FINEST = 1e6;

    private enum Drive {
        HAND,
        ORDER,
        SPRING
    }

    private Vec3 start = Vec3.ZERO;
    private Drive drive = Drive.SPRING;
    private boolean wasRising;
    private boolean isHeld;
    private boolean isDisabled;
    private double told;

    Handwheel(Birth birth) {
        super(birth, true);
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!hasFlag(NOT_SOLID));
        double position = Math.clamp(keys.number("startposition"), 0, 1);
        start = place().minus(range().times(position));
        wasRising = position == 1 || position > 0 && keys.integer("startdirection") != -1;
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setposition" -> in -> order(Math.clamp(in.number(), 0, 1));
            case "setpositionimmediately" ->
                in -> {
                    halt();
                    put(at(Math.clamp(in.number(), 0, 1)));
                };
            case "enable", "disable" -> in -> isDisabled = input.equals("disable");
            default -> super.input(input);
        };
    }

    private void order(double target) {
        halt();
        if (Math.abs(target - position()) > 1 / FINEST) {
            wasRising = target > position();
            turn(Drive.ORDER, target, numberOr("speed", 100));
        }
    }

    @Override
    void setLocked(boolean locks) {
        super.setLocked(locks);
        if (locks) {
            halt();
            cancel("spring");
        } else {
            after(PAUSE, "spring");
        }
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (isDisabled) {
            return;
        }
        if (isLocked) {
            refuse(activator);
            return;
        }
        after(GRIP, "release");
        if (!isHeld) {
            isHeld = true;
            user = activator;
            wasRising = !wasRising;
            cancel("spring");
            fire("onpressed", user);
            click();
            turn(Drive.HAND, wasRising ? 1 : 0, numberOr("speed", 100));
        }
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("release")) {
            release();
        } else if (timer.equals("spring") && keys.number("returnspeed") > 0) {
            turn(Drive.SPRING, 0, keys.number("returnspeed"));
        }
    }

    private void release() {
        isHeld = false;
        if (drive == Drive.HAND) {
            halt();
        }
        report();
        fire("onunpressed", user);
        if (!hasFlag(TOGGLES) && keys.number("returnspeed") > 0 && !isLocked) {
            wasRising = false;
            after(PAUSE, "spring");
        }
    }

    private void turn(Drive by, double target, double speed) {
        drive = by;
        go(at(target), speed);
    }

    @Override
    protected void move() {
        super.move();
        report();
    }

    /** Source calls position 1 closed. */
    @Override
    void arrived() {
        report();
        if (drive != Drive.SPRING && (position() == 0 || position() == 1)) {
            fire(position() == 1 ? "onfullyclosed" : "onfullyopen", this);
        }
        if (drive == Drive.ORDER) {
            fire("onreachedposition", this);
        }
    }

    private void report() {
        if (position() != told) {
            told = position();
            fire("position", this, Text.of(told));
        }
    }

    private double position() {
        Vec3 range = range();
        double share = range.length() == 0 ? 0 : place().minus(start).dot(range) / range.dot(range);
        return Math.clamp(Math.rint(share * FINEST) / FINEST, 0, 1);
    }

    private Vec3 at(double position) {
        return start.plus(range().times(position));
    }

    private Vec3 range() {
        return axis().times(keys.number("distance"));
    }
}

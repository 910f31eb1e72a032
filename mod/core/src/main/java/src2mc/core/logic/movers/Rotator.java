package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code func_rotating}. Speeds are in degrees a second, and negative while it is reversed. */
final class Rotator extends Pusher {
    private static final int STARTS_ON = 1;
    private static final int BACKWARDS = 2;
    private static final int ROLLS = 4;
    private static final int PITCHES = 8;
    private static final int GRADUAL = 16;
    private static final int HURTS = 32;
    private static final int NOT_SOLID = 64;
    private static final int SMALL_RADIUS = 128;
    private static final int MEDIUM_RADIUS = 256;

    private static final double START_DELAY = 0.2;
    private static final double SPEED_STEP = 0.1;
    /** The shares of its top speed that it gains and loses in a step, at full friction. */
    private static final double GAIN = 0.2;

    private static final double LOSS = 0.1;
    /** It slows to no less than this on its way to where it started. */
    private static final double HOMING_SPEED = 20;

    private static final double LOWEST_PITCH = 30;

    private Vec3 start = Vec3.ZERO;
    private double angle;
    private double speed;
    private double wanted;
    private boolean isReversed;
    private boolean isHoming;

    Rotator(Birth birth) {
        super(birth);
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!hasFlag(NOT_SOLID));
        start = spawnAngles();
        if (hasFlag(STARTS_ON)) {
            after(START_DELAY, "start");
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "start" -> in -> aim(top(), isReversed);
            case "startforward", "startbackward" -> in -> aim(top(), input.equals("startbackward"));
            case "stop" -> in -> aim(0, isReversed);
            case "toggle" -> in -> aim(speed > 0 ? 0 : top(), isReversed);
            case "reverse" -> in -> aim(Math.abs(speed), !isReversed);
            case "setspeed" -> in -> aim(Math.min(Math.abs(in.number()), 1) * top(), in.number() < 0);
            case "stopatstartpos" -> in -> home();
            default -> super.input(input);
        };
    }

    @Override
    public void use(Entity activator, Entity caller) {
        aim(speed == 0 ? top() : 0, isReversed);
    }

    private void aim(double size, boolean reverses) {
        catchUp(logic.time());
        isHoming = false;
        isReversed = reverses;
        wanted = reverses ? -size : size;
        pursue();
    }

    private void home() {
        catchUp(logic.time());
        isHoming = speed != 0;
        wanted = hasFlag(GRADUAL) ? Math.signum(speed) * Math.min(Math.abs(speed), HOMING_SPEED) : speed;
        pursue();
    }

    private void pursue() {
        if (hasFlag(GRADUAL)) {
            after(SPEED_STEP, "pace");
        } else {
            setSpeed(wanted);
        }
    }

    @Override
    protected void timer(String timer) {
        if (timer.equals("start")) {
            use(this, this);
            return;
        }
        catchUp(logic.time());
        double grip = top() * Math.abs(numberOr("fanfriction", 100)) / 100;
        double next = speed * wanted < 0 ? 0 : wanted;
        double most = grip * (Math.abs(next) > Math.abs(speed) ? GAIN : LOSS);
        setSpeed(Math.abs(next - speed) <= most ? next : speed + Math.signum(next - speed) * most);
        if (speed != wanted) {
            after(SPEED_STEP, "pace");
        }
    }

    private void setSpeed(double next) {
        speed = next;
        setMoving(speed != 0);
        if (speed == 0) {
            hush();
            return;
        }
        double share = Math.abs(speed) / top();
        double level = hasFlag(SMALL_RADIUS) ? 60 : hasFlag(MEDIUM_RADIUS) ? 66 : 75;
        hum(Sound.of(keys.text("message"))
                .atLevel(level)
                .atVolume(Math.clamp(numberOr("volume", 10) / 10 * share, 0, 1))
                .atPitch(LOWEST_PITCH + (100 - LOWEST_PITCH) * Math.min(share, 1)));
    }

    @Override
    void advance(double seconds) {
        if (speed == 0) {
            return;
        }
        double next = angle + speed * seconds;
        boolean isHome = isHoming && (Math.abs(next) >= 360 || next * angle < 0 || next == 0);
        next = isHome ? 0 : next % 360;
        if (tryMove(Pose.of(local().origin(), start.plus(axis().times(next))), seconds)) {
            angle = next;
            if (isHome) {
                isHoming = false;
                wanted = 0;
                setSpeed(0);
            }
        }
    }

    @Override
    void blocked(Player player, double ticks) {
        crush(player, keys.number("dmg") * ticks);
    }

    @Override
    boolean feels() {
        return hasFlag(HURTS);
    }

    @Override
    void touch(Player player) {
        if (speed != 0) {
            double points = Math.abs(speed) / 10;
            crush(player, points * Logic.STEP / Logic.TICK);
            player.avatar()
                    .setVelocity(player.origin().minus(extent().middle()).unit().times(points));
        }
    }

    private double top() {
        return Math.abs(numberOr("maxspeed", 100));
    }

    private Vec3 axis() {
        int way = hasFlag(BACKWARDS) ? -1 : 1;
        return hasFlag(ROLLS) ? new Vec3(0, 0, way) : hasFlag(PITCHES) ? new Vec3(way, 0, 0) : new Vec3(0, way, 0);
    }
}

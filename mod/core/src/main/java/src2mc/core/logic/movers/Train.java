package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.sound.Emitter;
import src2mc.core.logic.sound.Sound;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/**
 * {@code func_tracktrain}. In each tick it heads for where its path will be a tenth of a second on, so it rounds its
 * corners, and passes each node that much early.
 */
final class Train extends Pusher {
    private static final int NO_CONTROL = 2;
    private static final int PASSABLE = 8;
    private static final int PITCH_BY_OWN_SPEED = 256;
    private static final int UNBLOCKABLE = 512;
    private static final int EASED = 2;
    private static final double LOOK_AHEAD = 0.1;
    private static final double SPEED_OF_HIGHEST_PITCH = 1000;
    private static final String STEER = "steer";
    private static final String DEAD_END = "dead end";

    /** Its top speed if it has no {@code startspeed}. */
    private final double firstSpeed = numberOr("speed", 100);

    private Bearing bearing;
    private Vec3 height;
    private int velocityType;

    /** The last one that it passed in its direction, or null if it has no path. */
    private Track node;

    private boolean isForward = true;
    private boolean obeysNodes;
    private double speed;
    private double lastSpeed;
    /** What it speeds up or slows down to, or null. */
    private Double wanted;

    private Vec3 velocity = Vec3.ZERO;
    private Vec3 angles = Vec3.ZERO;
    private Vec3 spin = Vec3.ZERO;
    /** Where its path ends, while it rolls up to there; or null. */
    private Vec3 buffer;
    /** The speed that its sound is tuned to, or 0. */
    private double sounded;

    Train(Birth birth) {
        super(birth);
        speed = Math.abs(keys.number("speed"));
        isForward = keys.number("speed") >= 0;
        obeysNodes = hasFlag(NO_CONTROL);
        readKeys();
    }

    private void readKeys() {
        bearing = Bearing.of(this);
        height = new Vec3(0, 0, keys.number("height"));
        velocityType = keys.integer("velocitytype");
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!hasFlag(PASSABLE));
        angles = spawnAngles();
        after(0, "find");
    }

    /** As in Source, {@code speed} does not start one that stands. */
    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
        if (key.equals("spawnflags")) {
            obeysNodes = hasFlag(NO_CONTROL);
        } else if (key.equals("speed") && speed != 0) {
            double next = keys.number(key);
            drive(next == 0 ? isForward : next > 0, Math.abs(next));
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "startforward", "startbackward" -> in -> drive(input.equals("startforward"), top());
            case "stop" -> in -> stop();
            case "toggle" -> in -> drive(isForward, speed == 0 ? top() : 0);
            case "resume" -> in -> drive(isForward, speed == 0 ? lastSpeed : speed);
            case "reverse" -> in -> drive(!isForward, speed);
            case "setspeed" -> in -> drive(isForward, top() * Math.clamp(in.number(), 0, 1));
            case "setspeedreal" -> in -> drive(isForward, Math.clamp(in.number(), 0, top()));
            case "setspeeddir" -> in -> drive(in.number() >= 0, top() * Math.min(Math.abs(in.number()), 1));
            case "setspeeddiraccel" -> in -> accelerate(in.number());
            case "teleporttopathtrack" ->
                in -> {
                    if (logic.first(in.value()) instanceof Track target) {
                        catchUp(logic.time());
                        node = target;
                        teleport(target);
                    }
                };
            default -> super.input(input);
        };
    }

    private void accelerate(double share) {
        double target = top() * Math.min(Math.abs(share), 1);
        drive(share >= 0, Math.max(speed, Math.min(target, LOOK_AHEAD)));
        wanted = target;
    }

    private void drive(boolean forward, double next) {
        catchUp(logic.time());
        if (forward != isForward && node != null && node.beyond(isForward) != null) {
            node = node.beyond(isForward);
        }
        isForward = forward;
        wanted = null;
        if (next == 0) {
            if (speed != 0) {
                stop();
            }
            return;
        }
        if (speed == 0) {
            fire("onstart", this);
        }
        speed = next;
        // A copy that is started as it spawns has yet to find its path.
        if (timeLeft("find").isEmpty()) {
            steer();
        }
    }

    private void stop() {
        catchUp(logic.time());
        lastSpeed = speed;
        speed = 0;
        coast(Vec3.ZERO, null);
        cancel(STEER);
        sound();
    }

    private void coast(Vec3 next, Vec3 end) {
        velocity = next;
        spin = Vec3.ZERO;
        buffer = end;
        cancel(DEAD_END);
        setMoving(next.length() > 0);
    }

    @Override
    protected void timer(String timer) {
        catchUp(logic.time());
        switch (timer) {
            case "find" -> find();
            case STEER -> steer();
            case DEAD_END -> rollUp();
            default -> ping();
        }
    }

    private void find() {
        if (keys.has("target") && logic.first(keys.text("target")) instanceof Track first) {
            node = first;
            put(first);
            pass(first);
        }
        if (speed != 0) {
            after(LOOK_AHEAD, STEER);
        }
    }

    private void put(Track on) {
        angles = bearing.placed(on, angles);
        setLocal(Pose.of(on.place().plus(height), angles));
    }

    private void teleport(Track to) {
        put(to);
        coast(Vec3.ZERO, null);
        to.fire("onteleport", this);
    }

    private void steer() {
        if (node == null || speed == 0) {
            stop();
            return;
        }
        Vec3 place = local().origin().minus(height);
        Track.Reach reach = node.walk(place, speed * LOOK_AHEAD * (isForward ? 1 : -1));
        Vec3 heading = reach.place().minus(place).unit();
        if (reach.node() == null) {
            stop();
            coast(heading.times(lastSpeed), reach.place().plus(height));
            rollUp();
            return;
        }
        blendSpeed(reach.node(), place);
        coast(heading.times(speed), null);
        spin = bearing.spin(node, place, isForward, angles);
        after(0, STEER);
        if (reach.node() != node) {
            node = reach.node();
            pass(node);
            if (node.beyond(true) != null && node.beyond(true).hasFlag(Track.TELEPORTS)) {
                teleport(node.beyond(true));
            }
        }
        sound();
        fire("onnextpoint", node);
    }

    private void blendSpeed(Track from, Vec3 place) {
        Track to = from.beyond(isForward);
        if (velocityType != 0 && wanted != null) {
            double most = Math.abs(keys.number(wanted > speed ? "manualaccelspeed" : "manualdecelspeed")) * Logic.TICK;
            speed += Math.clamp(wanted - speed, -most, most);
        } else if (velocityType != 0 && to != null) {
            double first = from.speed() == 0 ? speed : Math.abs(from.speed());
            double last = to.speed() == 0 ? first : Math.abs(to.speed());
            speed = first + (last - first) * from.progress(place, to, velocityType == EASED);
        }
    }

    private void pass(Track passed) {
        passed.fire("onpass", this);
        obeysNodes |= passed.hasFlag(Track.TAKES_CONTROL);
        if (obeysNodes && passed.speed() != 0) {
            if (speed == 0) {
                fire("onstart", this);
            }
            speed = Math.abs(passed.speed());
            wanted = null;
        }
    }

    private void rollUp() {
        double left = buffer.minus(local().origin()).length();
        if (left > 1e-6 && velocity.length() > 0) {
            after(left / velocity.length(), DEAD_END);
        } else {
            coast(Vec3.ZERO, null);
            node.end(isForward).fire("onpass", this);
        }
    }

    @Override
    void advance(double seconds) {
        if (velocity.length() == 0) {
            return;
        }
        Vec3 way = velocity.times(seconds);
        boolean isThere = buffer != null && buffer.minus(local().origin()).length() <= way.length();
        Vec3 turned = angles.plus(spin.times(seconds));
        Pose next = Pose.of(isThere ? buffer : local().origin().plus(way), turned);
        if (hasFlag(UNBLOCKABLE)) {
            setLocal(next);
        } else if (!tryMove(next, seconds)) {
            return;
        }
        angles = turned;
    }

    @Override
    void blocked(Player player, double ticks) {
        if (!carries(player)) {
            crush(player, keys.number("dmg") * ticks);
        }
    }

    private void sound() {
        if (speed == sounded) {
            return;
        }
        double volume = Math.clamp(keys.integer("volume") / 10.0, 0, 1);
        if (speed == 0 || sounded == 0) {
            Sound once = Sound.of(keys.text(speed == 0 ? "stopsound" : "startsound"));
            Emitter.play(this, once.on("item").suggesting(volume, 100));
            expectPing();
        }
        sounded = speed;
        if (speed == 0) {
            hush();
        } else {
            double pitch = bySpeed(numberOr("movesoundminpitch", 60), numberOr("movesoundmaxpitch", 200));
            hum(Sound.of(keys.text("movesound")).suggesting(volume, 100).atPitch(Math.floor(pitch)));
        }
    }

    private void ping() {
        Emitter.play(this, keys.text("movepingsound"));
        expectPing();
    }

    private void expectPing() {
        if (speed != 0 && keys.has("movepingsound")) {
            after(bySpeed(keys.number("movesoundmaxtime"), keys.number("movesoundmintime")), "ping");
        } else {
            cancel("ping");
        }
    }

    private double bySpeed(double slow, double fast) {
        return slow
                + (fast - slow) * Math.min(1, speed / (hasFlag(PITCH_BY_OWN_SPEED) ? top() : SPEED_OF_HIGHEST_PITCH));
    }

    private double top() {
        return Math.abs(numberOr("startspeed", firstSpeed));
    }
}

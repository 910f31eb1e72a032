package src2mc.core.logic.movers;

import src2mc.core.logic.Birth;
import src2mc.core.logic.Logic;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** A pusher that goes to a goal at an even speed: its origin in a straight line, or else its angles. */
abstract class Slider extends Pusher {
    private static final String ARRIVE = "arrive";
    private static final int BACKWARDS = 2;
    private static final int ABOUT_X = 64;
    private static final int ABOUT_Y = 128;
    private static final double SLACK = 1e-6;

    final boolean turns;

    private Vec3 angles = Vec3.ZERO;
    /** Null at rest. */
    private Vec3 goal;

    private double pace;

    Slider(Birth birth, boolean turns) {
        super(birth);
        this.turns = turns;
    }

    /** Called at the goal. */
    abstract void arrived();

    @Override
    protected void spawn() {
        super.spawn();
        angles = turns ? spawnAngles() : Vec3.ZERO;
    }

    /** Its local origin or angles. */
    final Vec3 place() {
        return turns ? angles : local().origin();
    }

    /** Null at rest. */
    final Vec3 goal() {
        return goal;
    }

    /** Puts it somewhere at once. */
    final void put(Vec3 place) {
        angles = turns ? place : angles;
        setLocal(poseAt(place));
    }

    /** Sets out from where it is now, so a move that turns back takes only the rest of the way. */
    final void go(Vec3 next, double speed) {
        halt();
        if (next.minus(place()).length() < SLACK) {
            arrived();
        } else {
            goal = next;
            pace = Math.max(0, speed);
            setMoving(pace > 0);
            expect();
        }
    }

    /** Stops it where it is now. */
    final void halt() {
        double seconds = skipTo(logic.time());
        if (goal != null && seconds > 0 && Contacts.of(logic).blocker(this, poseAt(placeIn(seconds))) == null) {
            put(placeIn(seconds));
        }
        goal = null;
        cancel(ARRIVE);
        setMoving(false);
    }

    @Override
    final void advance(double seconds) {
        if (goal != null) {
            reach(placeIn(seconds), seconds);
        }
    }

    @Override
    protected void timer(String timer) {
        if (timer.equals(ARRIVE) && reach(goal, skipTo(logic.time()))) {
            goal = null;
            setMoving(false);
            arrived();
        }
    }

    private Vec3 placeIn(double seconds) {
        double left = goal.minus(place()).length();
        double covered = pace * seconds;
        return covered >= left ? goal : place().towards(goal, covered / left);
    }

    private boolean reach(Vec3 place, double seconds) {
        boolean hasMoved = tryMove(poseAt(place), seconds);
        if (hasMoved) {
            angles = turns ? place : angles;
        } else {
            expect();
        }
        return hasMoved;
    }

    /** It arrives in the first tick by which it has had the time. */
    private void expect() {
        if (goal != null && pace > 0) {
            double seconds = goal.minus(place()).length() / pace + lead();
            after(Math.ceil(seconds / Logic.TICK - SLACK) * Logic.TICK, ARRIVE);
        }
    }

    private Pose poseAt(Vec3 place) {
        return turns ? Pose.of(local().origin(), place) : local().at(place);
    }

    /** Where its key {@code movedir} points. */
    final Vec3 direction() {
        return Pose.of(Vec3.ZERO, keys.vector("movedir")).forward();
    }

    /** Its own length along that direction. */
    final double span() {
        Vec3 way = direction();
        Vec3 size = volume().bounds().size();
        return Math.abs(way.x()) * size.x() + Math.abs(way.y()) * size.y() + Math.abs(way.z()) * size.z();
    }

    /** The pitch, yaw or roll that its flags choose, as a unit of angles. */
    final Vec3 axis() {
        return hasFlag(ABOUT_X) ? new Vec3(0, 0, 1) : hasFlag(ABOUT_Y) ? new Vec3(1, 0, 0) : new Vec3(0, 1, 0);
    }

    /** The whole turn of a door or a lever. */
    final Vec3 swing() {
        return axis().times(keys.number("distance") * (hasFlag(BACKWARDS) ? -1 : 1));
    }
}

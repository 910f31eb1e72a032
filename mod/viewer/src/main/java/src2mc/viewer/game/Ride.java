package src2mc.viewer.game;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import src2mc.core.world.Body;

/** What a level's movers did to one player in the last tick: they carry, and they push, but never through a wall. */
final class Ride {
    /** How far under the soles a floor is sought. */
    private static final double SOLE = 1.0 / 64;
    /** A body that goes further in a tick has been teleported, and takes nobody along. */
    private static final double LONGEST_STEP = 4;
    /** The boxes of a turning body may step forward by this much more than the body does. */
    private static final double ROUGHNESS = 0.2;

    private static final List<Vec> WAYS_OUT = List.of(
            new Vec(0, 1, 0),
            new Vec(1, 0, 0),
            new Vec(-1, 0, 0),
            new Vec(0, 0, 1),
            new Vec(0, 0, -1),
            new Vec(0, -1, 0));

    private final Level level;
    private final Box start;
    private final boolean isOnGround;
    private Vec shift = Vec.ZERO;
    private Vec drift = Vec.ZERO;
    private double turn;

    Ride(Level level, Box start, boolean isOnGround) {
        this.level = level;
        this.start = start;
        this.isOnGround = isOnGround;
        List<Body> near = level.bodies().moving().stream()
                .filter(body -> body.extent().overlaps(start.grown(LONGEST_STEP).shared()))
                .filter(body -> way(body).shared().length() < LONGEST_STEP)
                .toList();
        Body floor = near.stream().filter(this::carries).findFirst().orElse(null);
        if (floor != null) {
            drift = way(floor);
            turn = floor.step().toSource().angles().y();
            go(drift, floor);
        }
        near.stream().filter(body -> body != floor).forEach(this::yieldTo);
        near.forEach(this::leave);
    }

    /** How far it took the player. */
    Vec shift() {
        return shift;
    }

    /** The speed of the floor, which one who jumps off takes along. */
    Vec drift() {
        return drift;
    }

    /** By how many degrees the floor turned left. */
    double turn() {
        return turn;
    }

    /** One who stands across two floors goes with that under their middle. */
    private boolean carries(Body body) {
        Box soles = new Box(
                start.min().plus(0, -SOLE, 0),
                start.max().with(Vec.Y, start.min().y()));
        Box middle = new Box(feet(), feet()).grown(SOLE / 2).moved(new Vec(0, -SOLE / 2, 0));
        Body earlier = body.earlier();
        return isOnGround
                && !boxes(earlier, soles).isEmpty()
                && (!boxes(earlier, middle).isEmpty()
                        || level.obstacles(middle).size() <= boxes(body, middle).size());
    }

    /** Goes ahead of a body that has run into the player, or clean through them. */
    private void yieldTo(Body body) {
        Vec way = way(body);
        double length = way.shared().length();
        Box trail = box().swept(way.minus(drift));
        if (length > 0) {
            Vec direction = way.times(1 / length);
            double distance = clearance(boxes(body, trail), direction);
            if (distance <= length + ROUGHNESS) {
                go(direction.times(distance), body);
            }
        }
    }

    /** Takes the shortest way out of a body that still grazes the player. */
    private void leave(Body body) {
        List<Box> inside = boxes(body, box());
        WAYS_OUT.stream()
                .map(direction -> direction.times(clearance(inside, direction)))
                .filter(way -> way.shared().length() <= (way.y() > 0 ? Motion.STEP_HEIGHT : ROUGHNESS))
                .min(Comparator.comparingDouble(way -> way.shared().length()))
                .ifPresent(way -> go(way, body));
    }

    /** How far along a direction the player is past all of some boxes. */
    private double clearance(List<Box> boxes, Vec direction) {
        return boxes.stream().mapToDouble(other -> box().exit(other, direction)).reduce(0, Math::max);
    }

    /** The mover is at the end of its own way already, so it is no obstacle. */
    private void go(Vec way, Body mover) {
        if (way.shared().length() > 0) {
            shift = shift.plus(Motion.among(region -> obstacles(region, mover), box(), way, isOnGround)
                    .made());
        }
    }

    private List<Box> obstacles(Box region, Body except) {
        Set<Box> own = new HashSet<>(boxes(except, region));
        return level.obstacles(region).stream()
                .filter(box -> !own.contains(box))
                .toList();
    }

    private Box box() {
        return start.moved(shift);
    }

    private Vec feet() {
        return Vec.ofShared(start.shared().middle()).with(Vec.Y, start.min().y());
    }

    private Vec way(Body body) {
        return Vec.ofShared(body.step().apply(feet().shared())).minus(feet());
    }

    private static List<Box> boxes(Body body, Box region) {
        return body.boxes(region.shared()).stream()
                .map(Box::of)
                .filter(region::overlaps)
                .toList();
    }
}

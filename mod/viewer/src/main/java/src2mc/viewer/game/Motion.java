package src2mc.viewer.game;

import java.util.List;
import java.util.function.Function;

/**
 * How far a body gets in one tick among obstacles. It slides along what it meets, and steps up low ledges.
 *
 * @param wanted the way that it set out to go
 * @param made the way that it went
 */
record Motion(Vec wanted, Vec made) {
    static final double STEP_HEIGHT = 0.6;

    /** A mover that is held up by a player may have entered them by less than this. */
    private static final double SQUEEZE = 0.25;

    /** By the body's own effort. A mover that presses on it is still in its way. */
    static Motion of(Level level, Box body, Vec wanted, boolean isOnGround) {
        double depth = level.bodies().boxes(body.grown(-Box.SLACK).shared()).isEmpty() ? 0 : SQUEEZE;
        Function<Box, List<Box>> obstacles = region -> level.obstacles(region).stream()
                .map(box -> box.outside(body, depth))
                .toList();
        return among(obstacles, body, wanted, isOnGround);
    }

    /** @param within gives the obstacles in a region */
    static Motion among(Function<Box, List<Box>> within, Box body, Vec wanted, boolean isOnGround) {
        Motion plain = new Motion(wanted, slide(body, wanted, within.apply(body.swept(wanted))));
        if (!plain.meetsWall() || !isOnGround && !plain.lands()) {
            return plain;
        }
        Vec drop = new Vec(0, plain.lands() ? plain.made.y() : 0, 0);
        Box standing = body.moved(drop);
        List<Box> obstacles = within.apply(standing.swept(wanted.with(Vec.Y, STEP_HEIGHT)));
        return obstacles.stream()
                .map(obstacle -> obstacle.max().y() - standing.min().y())
                .filter(rise -> rise > 0 && rise <= STEP_HEIGHT)
                .distinct()
                .sorted()
                .map(rise -> slide(standing, wanted.with(Vec.Y, rise), obstacles))
                .filter(stepped -> stepped.levelLength() > plain.made.levelLength())
                .findFirst()
                .map(stepped -> new Motion(wanted, stepped.plus(drop)))
                .orElse(plain);
    }

    boolean isStopped(int axis) {
        return made.get(axis) != wanted.get(axis);
    }

    boolean meetsWall() {
        return isStopped(Vec.X) || isStopped(Vec.Z);
    }

    boolean lands() {
        return isStopped(Vec.Y) && wanted.y() < 0;
    }

    /** What is left of the velocity. */
    Vec remainder() {
        return new Vec(
                isStopped(Vec.X) ? 0 : made.x(), isStopped(Vec.Y) ? 0 : made.y(), isStopped(Vec.Z) ? 0 : made.z());
    }

    /** One axis at a time: the vertical, then the longer of the others. */
    private static Vec slide(Box body, Vec wanted, List<Box> obstacles) {
        boolean isMostlyX = Math.abs(wanted.x()) >= Math.abs(wanted.z());
        Vec made = Vec.ZERO;
        for (int axis : isMostlyX ? List.of(Vec.Y, Vec.X, Vec.Z) : List.of(Vec.Y, Vec.Z, Vec.X)) {
            Box reached = body.moved(made);
            double distance = wanted.get(axis);
            for (Box obstacle : obstacles) {
                distance = reached.travel(axis, distance, obstacle);
            }
            made = made.with(axis, distance);
        }
        return made;
    }
}

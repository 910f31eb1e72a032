package src2mc.core.logic.movers;

import java.util.Comparator;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.world.Walls;

/** Finds what players touch, and whom a move would crush. It is all in Source's units. */
public final class Contacts {
    /** Collision is rounded outward to sixteenths of a block, so a player stops up to this far from a brush. */
    static final double ROUNDING = 2;
    /** An overlap as slight as this is only a touch. */
    static final double SKIN = 0.25;

    private static final Vec3 STAIR = new Vec3(0, 0, 18);
    /** A player's reported place may trail a mover that pushes them by so many steps. */
    private static final double LAG_STEPS = 4;

    private static final double LEAST_SHOVE = 16;
    private static final double MOST_SHOVE = 256;
    private static final Comparator<Solid> BY_ID = Comparator.comparingInt(Solid::id);

    private final Logic logic;
    private final SortedSet<Solid> solids = new TreeSet<>(BY_ID);
    private Solid[] feeling;
    private Walls walls;

    private Contacts(Logic logic) {
        this.logic = logic;
        for (Entity entity : logic.entities()) {
            if (entity instanceof Solid solid) {
                solids.add(solid);
            }
        }
    }

    public static Contacts of(Logic logic) {
        return logic.shared(Contacts.class, Contacts::new);
    }

    /** Also call it when what an entity {@link Solid#feels} may have changed. */
    void add(Solid solid) {
        solids.add(solid);
        feeling = null;
    }

    void remove(Solid solid) {
        solids.remove(solid);
        feeling = null;
    }

    /** Tells the doors, buttons and breakables that a player is against. */
    public void feel(Player player) {
        if (feeling == null) {
            feeling = solids.stream().filter(Solid::feels).toArray(Solid[]::new);
        }
        if (feeling.length == 0 || !isBodily(player)) {
            return;
        }
        Cuboid reach = body(player).grown(ROUNDING + SKIN);
        for (Solid solid : feeling) {
            if (solid.obstructs(reach) && !solid.isRemoved()) {
                solid.touch(player);
            }
        }
    }

    /** A player whom a mover, or a brush that rides it, cannot push clear on its way to a local pose; or null. */
    Player blocker(Solid mover, Pose next) {
        for (Player player : logic.players()) {
            if (isBodily(player)
                    && crushes(
                            mover, mover, next.then(mover.frame()), body(player).grown(-SKIN))) {
                return player;
            }
        }
        return null;
    }

    private boolean crushes(Solid mover, Entity member, Pose next, Cuboid body) {
        if (member instanceof Solid solid && solid.isSolid()) {
            Vec3 shove = shove(solid, next, body);
            if (shove != null && !hasRoom(mover, body, shove)) {
                return true;
            }
        }
        for (Entity child : member.children()) {
            boolean matters = child instanceof Solid || !child.children().isEmpty();
            if (matters
                    && crushes(
                            mover,
                            child,
                            child.pose().then(member.pose().inverse()).then(next),
                            body)) {
                return true;
            }
        }
        return false;
    }

    /** How far a solid's move pushes a box. It is null if it misses, or if the box is deep inside it already. */
    private static Vec3 shove(Solid solid, Pose next, Cuboid body) {
        BrushVolume volume = solid.volume();
        if (!volume.bounds().at(next).union(solid.extent()).meets(body.grown(ROUNDING))) {
            return null;
        }
        Vec3 way = next.apply(solid.pose().inverse().apply(body.middle())).minus(body.middle());
        Cuboid front = body.union(body.shifted(way.unit().times(-ROUNDING)));
        // A fast mover may pass clean through in one step.
        if (volume.sweep(next, front, way) > 1) {
            return null;
        }
        Vec3 furthest = way.unit().times(Math.min(LEAST_SHOVE + LAG_STEPS * way.length(), MOST_SHOVE));
        double spare = volume.sweep(next, front.shifted(furthest), furthest.times(-1));
        return spare > 0 && spare <= 1 ? furthest.times(1 - spare) : null;
    }

    private boolean hasRoom(Solid mover, Cuboid body, Vec3 shove) {
        boolean canClimb = Math.abs(shove.z()) < SKIN;
        int strides = (int) Math.ceil(shove.length() / LEAST_SHOVE);
        return IntStream.rangeClosed(1, strides)
                .mapToObj(stride -> body.shifted(shove.times((double) stride / strides)))
                .allMatch(pushed ->
                        isFree(mover, body, pushed) || canClimb && isFree(mover, body, pushed.shifted(STAIR)));
    }

    /** What the body is inside already does not count: the player may have dug there. */
    private boolean isFree(Solid mover, Cuboid body, Cuboid pushed) {
        if (walls == null) {
            walls = new Walls(logic.map());
        }
        if (walls.obstructs(pushed) && !walls.obstructs(body)) {
            return false;
        }
        return solids.stream()
                .noneMatch(other -> other.obstructs(pushed) && !other.obstructs(body) && !rides(other, mover));
    }

    private static boolean rides(Entity entity, Solid mover) {
        return entity != null && (entity == mover || rides(entity.parent(), mover));
    }

    static boolean isBodily(Player player) {
        return player.avatar() != null && !player.avatar().isGhost();
    }

    static Cuboid body(Player player) {
        Vec3 feet = player.avatar().feet();
        Vec3 size = player.avatar().size();
        Vec3 corner = feet.minus(new Vec3(size.x() / 2, size.y() / 2, 0));
        return new Cuboid(corner, corner.plus(size));
    }
}

package src2mc.core.world;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import src2mc.core.net.Mirror;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.table.Shape;

/**
 * The collision of one world with its logic's state. What stands where it was compiled is in the blocks' shapes, and
 * all else that is solid is a {@link Body}. It is immutable, any thread may ask it, and a server and a client with the
 * same mirrors get the same answers. Cells and boxes are the world's, in blocks.
 */
public final class Bodies {
    public static final Bodies EMPTY = new Bodies(Scenery.EMPTY, Map.of());

    private final Scenery scenery;
    private final Map<Integer, Arrangement> byPlacement;
    private final List<Body> loose;
    private final List<Body> moving;

    private Bodies(Scenery scenery, Map<Integer, Arrangement> byPlacement) {
        this.scenery = scenery;
        this.byPlacement = byPlacement;
        loose = byPlacement.values().stream()
                .flatMap(one -> one.loose().stream())
                .toList();
        moving = byPlacement.values().stream()
                .flatMap(one -> one.moving().stream())
                .toList();
    }

    /** Call it in each tick, after that tick's messages. It is this, if nothing has changed. */
    public Bodies with(Scenery next, Mirrors mirrors) {
        Map<Integer, Arrangement> arranged = new TreeMap<>();
        for (Scenery.Placed placed : next.placed()) {
            Mirror mirror = mirrors.of(placed);
            if (mirror != null) {
                int id = placed.placement().id();
                arranged.put(id, Arrangement.of(placed, mirror, byPlacement.get(id)));
            }
        }
        return next == scenery && arranged.equals(byPlacement) ? this : new Bodies(next, arranged);
    }

    /** As {@link Scenery#collision}, without what has left its place, is gone or is not solid. */
    public Shape collision(Cell cell, Block block) {
        return scenery.collision(cell, block, this::isAtHome);
    }

    /** As {@link Scenery#outline}, likewise. */
    public Shape outline(Cell cell, Block block) {
        return scenery.outline(cell, block, this::isAtHome);
    }

    /** The boxes that overlap a region, of all that is solid and not in {@link #collision}. */
    public List<Cuboid> boxes(Cuboid region) {
        List<Cuboid> found = new ArrayList<>();
        loose.forEach(body -> found.addAll(body.boxes(region)));
        return found;
    }

    /** Those that {@link #boxes} asks. */
    public List<Body> loose() {
        return loose;
    }

    /** Those that moved in the last step, also if that brought them back into the blocks' shapes. */
    public List<Body> moving() {
        return moving;
    }

    /** Those that are in {@link #collision}, but that a running logic may move. The list is made at each call. */
    public List<Body> resting() {
        return byPlacement.values().stream().flatMap(Arrangement::resting).toList();
    }

    private boolean isAtHome(int placement, int entity) {
        Arrangement arrangement = byPlacement.get(placement);
        return arrangement == null || arrangement.isAtHome(entity);
    }
}

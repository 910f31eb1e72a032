package src2mc.core.rig;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Shape;
import src2mc.core.world.Bodies;
import src2mc.core.world.Body;

/**
 * A solid mover or prop that a rig can stand in for.
 *
 * @param cells as {@link Body#cells}
 * @param isResting whether the map's own blocks have its collision
 */
public record Load(Owner owner, Map<Cell, Shape> cells, Pose pose, Cuboid extent, boolean isResting) {
    public record Owner(int placement, int entity) {}

    public static List<Load> all(Bodies bodies) {
        return Stream.concat(
                        bodies.loose().stream().map(body -> of(body, false)),
                        bodies.resting().stream().map(body -> of(body, true)))
                .toList();
    }

    private static Load of(Body body, boolean isResting) {
        return new Load(
                new Owner(body.placement(), body.entity()), body.cells(), body.pose(), body.extent(), isResting);
    }

    double distance(List<Vec3> players) {
        double least = Double.POSITIVE_INFINITY;
        for (Vec3 player : players) {
            least = Math.min(least, extent.nearest(player).minus(player).length());
        }
        return least;
    }
}

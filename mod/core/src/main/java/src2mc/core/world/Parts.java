package src2mc.core.world;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import src2mc.core.logic.Keys;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;
import src2mc.core.table.Movers;
import src2mc.core.table.PropCollision;
import src2mc.core.table.Props;
import src2mc.core.table.Shape;

/** The entities of one map that collide, by their indices. */
final class Parts {
    /**
     * @param undo takes it from where it was compiled to the origin, in Source's units
     * @param isLaid whether the map's blocks hold its collision
     * @param prop its ID among the props, or null for a brush
     * @param posed what it collides as after some sequences, instead of {@code rest}
     */
    record Part(Pose undo, boolean isLaid, String prop, Figure rest, Map<Integer, Figure> posed) {
        Figure figure(Stance stance) {
            return stance == null ? rest : posed.getOrDefault(stance.sequence(), rest);
        }
    }

    private final Map<Integer, Part> byEntity = new HashMap<>();

    Parts(MapData map) {
        for (Movers.Mover mover : map.movers().movers()) {
            if (mover.shape() != null) {
                float[] pivot = mover.pivot();
                float[] angles = mover.angles();
                Pose compiled =
                        Pose.of(Vec3.ofBlocks(pivot[0], pivot[1], pivot[2]), new Vec3(angles[0], angles[1], angles[2]));
                Figure figure = Figure.of(map.moverShapes().bodies().get(mover.shape()));
                boolean isLaid = mover.spawned() && mover.solid();
                byEntity.put(mover.entity(), new Part(compiled.inverse(), isLaid, null, figure, Map.of()));
            }
        }
        addProps(map);
    }

    private void addProps(MapData map) {
        Map<String, Integer> entities = entitiesOfProps(map);
        List<Entities.Entity> records =
                entities.isEmpty() ? List.of() : map.entities().entities();
        Set<Integer> unspawned = map.unspawnedRiders();
        List<Shape> shapes = map.propCollision().shapes();
        for (PropCollision.Solid prop : map.propCollision().props()) {
            int entity = entities.getOrDefault(prop.id(), -1);
            if (entity >= 0 && entity < records.size()) {
                Keys keys = Keys.of(records.get(entity));
                Pose undo =
                        Pose.of(keys.vector("origin"), keys.vector("angles")).inverse();
                Map<Integer, Figure> posed = new HashMap<>();
                for (PropCollision.Pose pose :
                        prop.poses().subList(1, prop.poses().size())) {
                    Figure figure = Figure.of(pose, shapes);
                    pose.sequences().forEach(sequence -> posed.put(sequence, figure));
                }
                Figure rest = Figure.of(prop.poses().getFirst(), shapes);
                byEntity.put(entity, new Part(undo, !unspawned.contains(entity), prop.id(), rest, posed));
            }
        }
    }

    /** By their IDs. Static props have none. */
    static Map<String, Integer> entitiesOfProps(MapData map) {
        Map<String, Integer> entities = new HashMap<>();
        for (Props.Prop prop : map.props().props()) {
            if (prop.entity() != null) {
                entities.put(prop.id(), prop.entity());
            }
        }
        return entities;
    }

    /** Or null. */
    Part of(int entity) {
        return byEntity.get(entity);
    }
}

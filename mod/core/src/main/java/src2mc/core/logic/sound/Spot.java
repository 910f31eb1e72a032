package src2mc.core.logic.sound;

import src2mc.core.logic.Entity;
import src2mc.core.space.Vec3;

/**
 * Where a sound comes from, in Source's units.
 *
 * @param carrier the entity whose pose it follows, or -1
 * @param offset in the carrier's frame
 * @param place where it is if clients do not know the carrier
 */
public record Spot(int carrier, Vec3 offset, Vec3 place) {
    public static Spot at(Vec3 place) {
        return new Spot(-1, Vec3.ZERO, place);
    }

    /** Clients know the poses of entities with models, so it follows the nearest of those among the ancestors. */
    public static Spot of(Entity entity) {
        Vec3 place = entity.origin();
        Entity carrier = entity;
        while (carrier != null && !carrier.keys().has("model")) {
            carrier = carrier.parent();
        }
        return carrier == null
                ? at(place)
                : new Spot(carrier.id(), carrier.pose().inverse().apply(place), place);
    }
}

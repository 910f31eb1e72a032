package src2mc.core.logic.sound;

import src2mc.core.logic.BrushVolume;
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

    /** A brush sounds from its middle. Clients know only the poses of entities with models, so one of those carries it. */
    public static Spot of(Entity entity) {
        boolean isBrush = entity.keys().text("model").startsWith("*");
        Vec3 place = isBrush
                ? entity.pose()
                        .apply(BrushVolume.of(entity.logic(), entity).bounds().middle())
                : entity.origin();
        Entity carrier = entity;
        while (carrier != null && !carrier.keys().has("model")) {
            carrier = carrier.parent();
        }
        return carrier == null
                ? at(place)
                : new Spot(carrier.id(), carrier.pose().inverse().apply(place), place);
    }
}

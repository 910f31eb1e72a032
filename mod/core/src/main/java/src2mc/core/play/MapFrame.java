package src2mc.core.play;

import src2mc.core.space.Cell;
import src2mc.core.space.Vec3;
import src2mc.core.world.Scenery;

/** Converts between a world's blocks and Source's units in one placed map. */
record MapFrame(Vec3 origin) {
    static MapFrame of(Scenery.Placed placed) {
        Cell origin = placed.placement().origin();
        return new MapFrame(new Vec3(origin.x(), origin.y(), origin.z()));
    }

    Vec3 toMap(Vec3 world) {
        Vec3 local = world.minus(origin);
        return Vec3.ofBlocks(local.x(), local.y(), local.z());
    }

    Vec3 toWorld(Vec3 map) {
        return map.toBlocks().plus(origin);
    }
}

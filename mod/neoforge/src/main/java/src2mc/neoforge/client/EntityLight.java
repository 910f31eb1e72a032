package src2mc.neoforge.client;

import net.minecraft.client.renderer.LightTexture;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;
import src2mc.core.table.Ambient;
import src2mc.neoforge.Sceneries;

/** Lights players, mobs and items by the map that they are in. Only the render thread calls it. */
public final class EntityLight {
    private static final float[] CUBE = new float[Ambient.CUBE_FLOATS];

    private EntityLight() {}

    /** A map's light does not follow the time of day, so it takes the place of block light, unless that is brighter. */
    public static int light(int packed, Entity entity, float partialTick) {
        if (!sample(entity, partialTick)) {
            return packed;
        }
        return LightTexture.pack(Math.max(LightTexture.block(packed), Glow.level(CUBE, ClientOptions.exposure())), 0);
    }

    public static int tint(int argb, Entity entity) {
        return sample(entity, 1) ? Glow.tint(CUBE, argb) : argb;
    }

    private static boolean sample(Entity entity, float partialTick) {
        Vec3 eye = entity.getEyePosition(partialTick);
        return Sceneries.of(entity.level()).ambient(eye.x, eye.y, eye.z, CUBE);
    }
}

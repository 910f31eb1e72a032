package net.minecraft.client;

import net.minecraft.world.phys.Vec3;

public class Camera {
    public native Vec3 getPosition();
}

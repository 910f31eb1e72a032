package net.minecraft.world.entity;

import net.minecraft.network.chat.Component;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;

public abstract class Entity {
    public native Level level();

    public native Vec3 position();

    public native Vec3 getEyePosition(float partialTick);

    public native boolean onGround();

    public native boolean hasPermissions(int level);

    public native void sendSystemMessage(Component message);
}

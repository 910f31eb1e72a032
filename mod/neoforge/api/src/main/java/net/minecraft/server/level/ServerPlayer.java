package net.minecraft.server.level;

import net.minecraft.world.entity.player.Player;

public class ServerPlayer extends Player {
    public native ServerLevel serverLevel();

    public native void teleportTo(ServerLevel level, double x, double y, double z, float yaw, float pitch);
}

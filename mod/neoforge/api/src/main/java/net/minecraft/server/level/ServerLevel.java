package net.minecraft.server.level;

import java.util.List;
import net.minecraft.server.MinecraftServer;
import net.minecraft.world.level.Level;

public class ServerLevel extends Level {
    public native MinecraftServer getServer();

    public native List<ServerPlayer> players();

    public native long getSeed();
}

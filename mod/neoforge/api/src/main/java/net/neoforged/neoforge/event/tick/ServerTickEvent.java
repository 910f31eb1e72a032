package net.neoforged.neoforge.event.tick;

import net.minecraft.server.MinecraftServer;
import net.neoforged.bus.api.Event;

public abstract class ServerTickEvent extends Event {
    public native MinecraftServer getServer();

    public static class Post extends ServerTickEvent {}
}

package net.minecraft.commands;

import java.util.function.Supplier;
import net.minecraft.network.chat.Component;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

public class CommandSourceStack implements SharedSuggestionProvider {
    public native boolean hasPermission(int level);

    public native ServerLevel getLevel();

    public native MinecraftServer getServer();

    public native Vec3 getPosition();

    public native void sendSuccess(Supplier<Component> message, boolean logs);

    public native void sendFailure(Component message);

    public native Entity getEntity();
}

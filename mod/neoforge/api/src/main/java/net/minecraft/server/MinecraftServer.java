package net.minecraft.server;

import java.nio.file.Path;
import java.util.concurrent.Executor;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.Commands;
import net.minecraft.server.players.PlayerList;
import net.minecraft.world.level.storage.LevelResource;

public abstract class MinecraftServer implements Executor {
    public native PlayerList getPlayerList();

    public native Path getWorldPath(LevelResource resource);

    public native Commands getCommands();

    public native CommandSourceStack createCommandSourceStack();
}

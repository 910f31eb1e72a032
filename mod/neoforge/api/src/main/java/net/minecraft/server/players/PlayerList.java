package net.minecraft.server.players;

import java.util.List;
import net.minecraft.server.level.ServerPlayer;

public abstract class PlayerList {
    public native List<ServerPlayer> getPlayers();
}

package dev.ryanhcode.sable.sublevel.system.ticket;

import net.minecraft.server.level.ServerLevel;

public class PhysicsChunkTicketManager {
    public static native boolean isChunkLoadedEnough(ServerLevel level, int x, int z);
}

package net.neoforged.neoforge.common.util;

import net.minecraft.server.level.ServerLevel;

public class FakePlayerFactory {
    public static native FakePlayer getMinecraft(ServerLevel level);
}

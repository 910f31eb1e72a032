package net.neoforged.neoforge.common.util;

import net.minecraft.server.level.ServerPlayer;

public class FakePlayer extends ServerPlayer {}

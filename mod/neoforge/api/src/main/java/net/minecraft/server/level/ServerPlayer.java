package net.minecraft.server.level;

import net.minecraft.world.entity.player.Player;

public class ServerPlayer extends Player {}

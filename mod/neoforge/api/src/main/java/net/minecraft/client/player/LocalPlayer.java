package net.minecraft.client.player;

import net.minecraft.world.entity.player.Player;

public class LocalPlayer extends Player {}

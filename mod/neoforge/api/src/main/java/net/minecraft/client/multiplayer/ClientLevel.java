package net.minecraft.client.multiplayer;

import net.minecraft.world.level.Level;

public class ClientLevel extends Level {}

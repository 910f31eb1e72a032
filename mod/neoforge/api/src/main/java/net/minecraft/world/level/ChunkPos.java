package net.minecraft.world.level;

public class ChunkPos {}

package net.minecraft.world.level;

public interface LevelReader extends BlockAndTintGetter {}

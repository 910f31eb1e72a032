package net.minecraft.world.level;

public interface BlockGetter extends LevelHeightAccessor {}

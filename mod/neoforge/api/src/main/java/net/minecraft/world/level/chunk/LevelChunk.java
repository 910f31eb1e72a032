package net.minecraft.world.level.chunk;

import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;

public class LevelChunk implements BlockGetter {
    public native Level getLevel();
}

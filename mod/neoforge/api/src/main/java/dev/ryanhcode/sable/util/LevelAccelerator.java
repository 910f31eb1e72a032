package dev.ryanhcode.sable.util;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.chunk.LevelChunk;

public class LevelAccelerator implements BlockGetter {
    public native LevelChunk getChunk(BlockPos pos);
}

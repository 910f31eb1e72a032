package dev.ryanhcode.sable.sublevel.plot;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;

public abstract class LevelPlot {
    public native BlockPos getCenterBlock();

    public native ChunkPos getCenterChunk();

    public native void newEmptyChunk(ChunkPos pos);
}

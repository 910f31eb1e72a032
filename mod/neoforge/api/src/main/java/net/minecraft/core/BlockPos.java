package net.minecraft.core;

public class BlockPos extends Vec3i {
    public BlockPos(int x, int y, int z) {}
}

package net.minecraft.world.phys.shapes;

public class Shapes {
    public static native VoxelShape empty();

    public static native VoxelShape box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ);

    public static native VoxelShape joinUnoptimized(VoxelShape first, VoxelShape second, BooleanOp operation);
}

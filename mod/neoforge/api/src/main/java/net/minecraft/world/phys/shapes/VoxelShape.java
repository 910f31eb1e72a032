package net.minecraft.world.phys.shapes;

public abstract class VoxelShape {
    public native VoxelShape optimize();

    public native boolean isEmpty();
}

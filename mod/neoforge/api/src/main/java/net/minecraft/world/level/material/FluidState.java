package net.minecraft.world.level.material;

public class FluidState {
    public native Fluid getType();
}

package net.minecraft.world;

public class TickRateManager {
    public native boolean runsNormally();
}

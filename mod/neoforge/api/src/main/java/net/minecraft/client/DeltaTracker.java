package net.minecraft.client;

public interface DeltaTracker {
    float getGameTimeDeltaPartialTick(boolean runsWhileFrozen);
}

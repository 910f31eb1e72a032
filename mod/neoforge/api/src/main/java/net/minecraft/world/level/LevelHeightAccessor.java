package net.minecraft.world.level;

public interface LevelHeightAccessor {
    default int getMinBuildHeight() {
        throw new UnsupportedOperationException();
    }

    default int getMaxBuildHeight() {
        throw new UnsupportedOperationException();
    }
}

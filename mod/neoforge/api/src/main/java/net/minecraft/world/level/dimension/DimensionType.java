package net.minecraft.world.level.dimension;

import java.nio.file.Path;
import net.minecraft.resources.ResourceKey;
import net.minecraft.world.level.Level;

public class DimensionType {
    public static native Path getStorageFolder(ResourceKey<Level> dimension, Path world);
}

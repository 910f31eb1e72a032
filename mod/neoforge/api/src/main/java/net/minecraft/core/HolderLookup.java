package net.minecraft.core;

public interface HolderLookup {
    interface Provider {}
}

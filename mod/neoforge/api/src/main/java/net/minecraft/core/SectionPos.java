package net.minecraft.core;

public class SectionPos {
    public static native SectionPos of(int x, int y, int z);
}

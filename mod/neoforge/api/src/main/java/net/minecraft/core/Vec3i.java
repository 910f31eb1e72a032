package net.minecraft.core;

public class Vec3i {
    public native int getX();

    public native int getY();

    public native int getZ();
}

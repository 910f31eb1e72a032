package net.minecraft.world.phys;

public class Vec3 {
    public static final Vec3 ZERO = null;

    public double x;

    public double y;

    public double z;

    public Vec3(double x, double y, double z) {}
}

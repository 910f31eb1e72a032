package dev.ryanhcode.sable.companion.math;

public class Pose3d {
    public Pose3d() {}
}

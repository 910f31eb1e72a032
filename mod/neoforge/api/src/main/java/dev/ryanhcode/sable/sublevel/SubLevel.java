package dev.ryanhcode.sable.sublevel;

import dev.ryanhcode.sable.sublevel.plot.LevelPlot;

public abstract class SubLevel {
    public native void updateLastPose();

    public native void updateBoundingBox();

    public native boolean isRemoved();

    public native String getName();

    public native void setName(String name);

    public native LevelPlot getPlot();
}

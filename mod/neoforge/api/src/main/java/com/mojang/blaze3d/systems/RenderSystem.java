package com.mojang.blaze3d.systems;

public class RenderSystem {
    public static native void enableBlend();

    public static native void disableBlend();

    public static native void blendFunc(int source, int destination);

    public static native void defaultBlendFunc();
}

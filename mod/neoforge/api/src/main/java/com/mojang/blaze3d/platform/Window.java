package com.mojang.blaze3d.platform;

public class Window {
    public native int getWidth();

    public native int getHeight();

    public native double getGuiScale();
}

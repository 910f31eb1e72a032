package net.minecraft.client.renderer;

import net.minecraft.client.Camera;

public class GameRenderer {
    public native Camera getMainCamera();
}

package net.minecraft.client;

import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;

public class Minecraft {
    public ClientLevel level;

    public LocalPlayer player;

    public static native Minecraft getInstance();

    public static native boolean useShaderTransparency();
}

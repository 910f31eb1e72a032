package net.minecraft.client;

import com.mojang.blaze3d.platform.Window;
import net.minecraft.client.gui.Font;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.client.sounds.SoundManager;

public class Minecraft {
    public ClientLevel level;

    public LocalPlayer player;

    public static native Minecraft getInstance();

    public static native boolean useShaderTransparency();

    public native boolean isPaused();

    public native SoundManager getSoundManager();

    public Font font;
    public GameRenderer gameRenderer;

    public native Window getWindow();
}

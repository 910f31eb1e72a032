package net.minecraft.client.gui;

import com.mojang.blaze3d.vertex.PoseStack;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.ResourceLocation;

public class GuiGraphics {

    public native PoseStack pose();

    public native void flush();

    public native void fill(int left, int top, int right, int bottom, int color);

    public native int drawString(Font font, Component text, int x, int y, int color, boolean hasShadow);

    public native void blit(ResourceLocation texture, int x, int y, int u, int v, int width, int height);

    public native void setColor(float red, float green, float blue, float alpha);
}

package net.minecraft.client.gui;

import net.minecraft.client.DeltaTracker;

public class LayeredDraw {
    public interface Layer {
        void render(GuiGraphics graphics, DeltaTracker delta);
    }
}

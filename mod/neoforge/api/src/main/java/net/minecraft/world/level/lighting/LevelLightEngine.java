package net.minecraft.world.level.lighting;

import net.minecraft.world.level.LightLayer;

public class LevelLightEngine {
    public native LayerLightEventListener getLayerListener(LightLayer layer);
}

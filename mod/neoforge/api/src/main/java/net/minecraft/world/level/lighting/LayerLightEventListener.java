package net.minecraft.world.level.lighting;

import net.minecraft.core.SectionPos;
import net.minecraft.world.level.chunk.DataLayer;

public interface LayerLightEventListener {
    DataLayer getDataLayerData(SectionPos section);
}

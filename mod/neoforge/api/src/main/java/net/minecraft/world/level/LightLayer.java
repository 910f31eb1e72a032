package net.minecraft.world.level;

public enum LightLayer {
    BLOCK
}

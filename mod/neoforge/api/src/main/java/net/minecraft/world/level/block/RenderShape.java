package net.minecraft.world.level.block;

public enum RenderShape {
    INVISIBLE,
    MODEL
}

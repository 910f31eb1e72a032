package net.minecraft.world.level.material;

public enum PushReaction {
    BLOCK
}

package net.minecraft.world.level;

public interface BlockAndTintGetter extends BlockGetter {}

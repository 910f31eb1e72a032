package net.minecraft.world.item.context;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.Level;

public class BlockPlaceContext {
    public native Level getLevel();

    public native BlockPos getClickedPos();
}

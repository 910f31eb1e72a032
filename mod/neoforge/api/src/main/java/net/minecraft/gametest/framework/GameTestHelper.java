package net.minecraft.gametest.framework;

import net.minecraft.core.BlockPos;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.entity.Mob;

public class GameTestHelper {
    public native ServerLevel getLevel();

    public native BlockPos absolutePos(BlockPos relative);

    public native void assertTrue(boolean condition, String failure);

    public native GameTestSequence startSequence();

    public native <E extends Mob> E spawnWithNoFreeWill(EntityType<E> type, BlockPos relative);
}

package dev.ryanhcode.sable.sublevel.system;

import dev.ryanhcode.sable.api.physics.PhysicsPipeline;
import net.minecraft.server.level.ServerLevel;

public class SubLevelPhysicsSystem {
    public native PhysicsPipeline getPipeline();

    public native ServerLevel getLevel();
}

package src2mc.neoforge;

import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.state.BlockBehaviour;
import src2mc.core.rig.Workshop;

/** Joins the mod to another that lets structures of blocks move. */
public interface Bridge {
    /** The block that rigs are made of. */
    RigBlock block(BlockBehaviour.Properties properties);

    Workshop workshop(ServerLevel level);
}

package src2mc.core.rig;

import src2mc.core.space.Cell;
import src2mc.core.space.Pose;

/** A structure of blocks, kept far from the world, that a physics engine shows at a pose and collides entities with. */
public interface Rig {
    /** Where in the level its first block is kept. */
    Cell base();

    /** Puts it at a pose, and holds it there against gravity. The pose takes its first block from cell zero. */
    void hold(Pose pose);

    /** Whether the engine has unloaded or removed it. It is then never used again. */
    boolean isLost();

    void scrap();
}

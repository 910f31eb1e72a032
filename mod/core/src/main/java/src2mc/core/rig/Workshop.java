package src2mc.core.rig;

import java.util.List;
import java.util.Optional;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;

/** A physics engine's side of one world. */
public interface Workshop {
    /** Whether the engine keeps a rig in a part of the world, and does not unload it at once. */
    boolean isAwake(Cuboid region);

    /**
     * @param blocks cell zero, and then each beside one before it
     * @param pose as for {@link Rig#hold}
     * @return nothing if the engine has no room
     */
    Optional<Rig> build(List<Cell> blocks, Pose pose);

    /** Scraps the rigs that the engine has brought back from the world's files. */
    void sweep();
}

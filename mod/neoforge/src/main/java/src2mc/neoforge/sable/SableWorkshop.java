package src2mc.neoforge.sable;

import dev.ryanhcode.sable.api.sublevel.ServerSubLevelContainer;
import dev.ryanhcode.sable.api.sublevel.SubLevelContainer;
import dev.ryanhcode.sable.companion.math.Pose3d;
import dev.ryanhcode.sable.sublevel.ServerSubLevel;
import dev.ryanhcode.sable.sublevel.plot.LevelPlot;
import dev.ryanhcode.sable.sublevel.storage.SubLevelRemovalReason;
import dev.ryanhcode.sable.sublevel.system.ticket.PhysicsChunkTicketManager;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.block.state.BlockState;
import src2mc.core.rig.Rig;
import src2mc.core.rig.Workshop;
import src2mc.core.space.Cell;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Section;
import src2mc.neoforge.Content;
import src2mc.neoforge.Positions;
import src2mc.neoforge.Src2mc;

/** Makes rigs as sub-levels of one level. It asks for Sable's container late, since that may come after the level. */
final class SableWorkshop implements Workshop {
    /** Sable saves a sub-level's name, by which one that is left over is known. */
    private static final String NAME = "src2mc:mover";

    private final ServerLevel level;
    private final Map<ServerSubLevel, SableRig> rigs = new IdentityHashMap<>();

    SableWorkshop(ServerLevel level) {
        this.level = level;
    }

    @Override
    public boolean isAwake(Cuboid region) {
        Cuboid watched = region.grown(2);
        Section least = Cell.at(watched.min().x(), 0, watched.min().z()).section();
        Section most = Cell.at(watched.max().x(), 0, watched.max().z()).section();
        return IntStream.rangeClosed(least.x(), most.x())
                .allMatch(x -> IntStream.rangeClosed(least.z(), most.z())
                        .allMatch(z -> PhysicsChunkTicketManager.isChunkLoadedEnough(level, x, z)));
    }

    @Override
    public Optional<Rig> build(List<Cell> blocks, Pose pose) {
        try {
            ServerSubLevel subLevel = (ServerSubLevel) container().allocateNewSubLevel(new Pose3d());
            subLevel.setName(NAME);
            SableRig rig = new SableRig(container(), subLevel);
            lay(subLevel.getPlot(), rig.base(), blocks);
            rig.appear(pose);
            rigs.put(subLevel, rig);
            return Optional.of(rig);
        } catch (RuntimeException failure) {
            // Sable removes what was begun if it has no mass, and else the next sweep does.
            Src2mc.LOG.error("Sable made no sub-level", failure);
            return Optional.empty();
        }
    }

    @Override
    public void sweep() {
        rigs.values().removeIf(SableRig::isLost);
        for (ServerSubLevel subLevel : List.copyOf(container().getAllSubLevels())) {
            if (NAME.equals(subLevel.getName()) && !rigs.containsKey(subLevel)) {
                container().removeSubLevel(subLevel, SubLevelRemovalReason.REMOVED);
            }
        }
    }

    void moveRigs() {
        rigs.values().forEach(SableRig::move);
    }

    /** Sable adds the chunks beside each block that is set, so only the first block needs one made. */
    private void lay(LevelPlot plot, Cell base, List<Cell> blocks) {
        plot.newEmptyChunk(plot.getCenterChunk());
        BlockState state = Content.RIG.get().defaultBlockState();
        blocks.forEach(block -> level.setBlock(Positions.pos(base.plus(block)), state, Content.QUIETLY));
    }

    private ServerSubLevelContainer container() {
        return SubLevelContainer.getContainer(level);
    }
}

package src2mc.neoforge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.level.storage.LevelResource;
import src2mc.core.library.Generation;
import src2mc.core.space.Cell;
import src2mc.core.world.Plot;

/** The maps of one of the server's levels. */
final class Dimension {
    static final String PLOT_FILE = "data/src2mc.bin";
    static final String LOGIC_FILE = "data/src2mc-logic.bin";

    private final ServerLevel level;
    private final LevelWorld world;
    private final SavedPlot savedPlot;
    private final SavedDirector savedDirector;
    private final LevelLogic logic;
    /** Anchors and roots that a new generation may turn into placeholders, or heal. */
    private final Set<Cell> markers = new HashSet<>();

    private final Queue<Cell> unseen = new ConcurrentLinkedQueue<>();

    /** @throws IOException if its saved placements are refused, or a file cannot be read */
    Dimension(ServerLevel level) throws IOException {
        this.level = level;
        world = new LevelWorld(level);
        savedPlot = SavedPlot.open(file(level, PLOT_FILE), world);
        savedDirector = SavedDirector.open(file(level, LOGIC_FILE), level.getSeed(), world::report);
        logic = new LevelLogic(level, savedDirector.director());
        useNewest();
        settle();
    }

    static Path file(ServerLevel level, String name) {
        Path root = level.getServer().getWorldPath(LevelResource.ROOT);
        return DimensionType.getStorageFolder(level.dimension(), root)
                .resolve(name)
                .normalize();
    }

    Plot plot() {
        return savedPlot.plot();
    }

    LevelLogic logic() {
        return logic;
    }

    /** Brings collision up to date with a change to the maps. */
    void settle() {
        logic.see(plot().scenery());
    }

    /** Only takes a note: its chunk may be half loaded, and touching the level then can wait for ever. */
    void markerLoaded(Cell cell) {
        unseen.add(cell);
    }

    void tick(int budget) {
        lay(budget);
        if (level.tickRateManager().runsNormally()) {
            logic.step(
                    plot().scenery(),
                    level.players().stream()
                            .filter(ServerPlayer::isAlive)
                            .map(Visitor::new)
                            .toList());
        } else {
            settle();
        }
    }

    /** Follows what was broken since the last tick, while its chunks are still loaded. */
    void stop() {
        lay(0);
        logic.stop();
    }

    private void lay(int budget) {
        useNewest();
        while (!unseen.isEmpty()) {
            Cell cell = unseen.remove();
            markers.remove(cell);
            world.loadedMarker(cell).ifPresent(marker -> {
                markers.add(cell);
                plot().markerSeen(cell, marker);
            });
        }
        plot().tick(budget);
    }

    void save() {
        try {
            savedPlot.save();
            savedDirector.save();
        } catch (IOException failed) {
            world.report(failed.getMessage());
        }
    }

    private void useNewest() {
        Generation newest = Src2mc.LIBRARY.current();
        if (newest != plot().scenery().generation()) {
            plot().use(newest, ServerOptions.AUTOMATIC_UPDATES.get());
            unseen.addAll(markers);
        }
    }
}

package src2mc.neoforge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.dimension.DimensionType;
import net.minecraft.world.level.storage.LevelResource;
import src2mc.core.library.Generation;
import src2mc.core.space.Cell;
import src2mc.core.world.Plot;

/** The maps of one of the server's levels. */
final class Dimension {
    private final LevelWorld world;
    private final SavedPlot saved;
    /** Anchors and roots that a new generation may turn into placeholders, or heal. */
    private final Set<Cell> markers = new HashSet<>();

    private final Queue<Cell> unseen = new ConcurrentLinkedQueue<>();

    /** @throws IOException if its saved placements are refused */
    Dimension(ServerLevel level) throws IOException {
        Path folder = DimensionType.getStorageFolder(
                level.dimension(), level.getServer().getWorldPath(LevelResource.ROOT));
        world = new LevelWorld(level);
        saved = SavedPlot.open(folder.resolve("data/src2mc.bin").normalize(), world);
        useNewest();
    }

    Plot plot() {
        return saved.plot();
    }

    /** Only takes a note: its chunk may be half loaded, and touching the level then can wait for ever. */
    void markerLoaded(Cell cell) {
        unseen.add(cell);
    }

    void tick(int budget) {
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
            saved.save();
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

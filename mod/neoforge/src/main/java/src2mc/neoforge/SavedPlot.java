package src2mc.neoforge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import src2mc.core.world.Plot;
import src2mc.core.world.Refusal;
import src2mc.core.world.World;

/**
 * A plot and its file. The game's own saved data starts afresh over a file that it cannot read, so it is not used: a
 * file that is refused here gives no {@code SavedPlot}, and so nothing that could write over it.
 */
final class SavedPlot {
    private final Path file;
    private final Plot plot;
    private boolean isBehind;

    private SavedPlot(Path file, Plot plot) {
        this.file = file;
        this.plot = plot;
    }

    /** @throws IOException with a message for operators */
    static SavedPlot open(Path file, World world) throws IOException {
        try {
            return new SavedPlot(file, Plot.load(world, Files.readAllBytes(file)));
        } catch (NoSuchFileException absent) {
            return new SavedPlot(file, new Plot(world));
        } catch (Refusal refusal) {
            throw new IOException(file + ": " + refusal.getMessage(), refusal);
        } catch (IOException failed) {
            throw new IOException(
                    "%s: src2mc::bad_save: it cannot be read (%s); mend that, and open the world again"
                            .formatted(file, failed),
                    failed);
        }
    }

    Plot plot() {
        return plot;
    }

    /**
     * Replaces the file in one step, if anything has changed. After a failure, the next call tries again.
     *
     * @throws IOException with a message for operators
     */
    void save() throws IOException {
        isBehind |= plot.isDirty();
        if (!isBehind) {
            return;
        }
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        try {
            Files.createDirectories(file.getParent());
            Files.write(
                    draft,
                    plot.save(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failed) {
            throw new IOException(
                    "%s: src2mc::save_failed: it cannot be written (%s); mend that, and run /save-all"
                            .formatted(file, failed),
                    failed);
        }
        isBehind = false;
    }
}

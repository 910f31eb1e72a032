package src2mc.neoforge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import src2mc.core.world.Plot;
import src2mc.core.world.Refusal;
import src2mc.core.world.World;

/**
 * A plot and its file. The game's own saved data starts afresh over a file that it cannot read, so it is not used: a
 * file that is refused here gives no {@code SavedPlot}, and so nothing that could write over it.
 */
final class SavedPlot {
    private final SaveFile file;
    private final Plot plot;
    private boolean isBehind;

    private SavedPlot(SaveFile file, Plot plot) {
        this.file = file;
        this.plot = plot;
    }

    /** @throws IOException with a message for operators */
    static SavedPlot open(Path path, World world) throws IOException {
        SaveFile file = new SaveFile(path);
        Optional<byte[]> saved = file.read();
        try {
            return new SavedPlot(file, saved.isPresent() ? Plot.load(world, saved.get()) : new Plot(world));
        } catch (Refusal refusal) {
            throw new IOException(path + ": " + refusal.getMessage(), refusal);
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
        if (isBehind) {
            file.replace(plot.save());
            isBehind = false;
        }
    }
}

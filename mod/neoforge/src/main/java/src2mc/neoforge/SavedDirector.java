package src2mc.neoforge;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import src2mc.core.play.Director;
import src2mc.core.world.Refusal;

/** A director and its file. A world in which no logic has run has no such file. */
final class SavedDirector {
    private final SaveFile file;
    private final Director director;
    private byte[] written;

    private SavedDirector(SaveFile file, Director director) {
        this.file = file;
        this.director = director;
        written = director.save();
    }

    /**
     * A file that is refused is set aside, and the maps stand still: that is less of a loss than their placements.
     *
     * @throws IOException with a message for operators
     */
    static SavedDirector open(Path path, long seed, Consumer<String> report) throws IOException {
        SaveFile file = new SaveFile(path);
        Optional<byte[]> saved = file.read();
        Director director = new Director(seed, report);
        try {
            if (saved.isPresent()) {
                director.load(saved.get());
            }
            return new SavedDirector(file, director);
        } catch (Refusal refusal) {
            report.accept("%s: %s. It is kept as %s"
                    .formatted(path, refusal.getMessage(), file.setAside().getFileName()));
            return new SavedDirector(file, new Director(seed, report));
        }
    }

    Director director() {
        return director;
    }

    /** As {@link SavedPlot#save}. */
    void save() throws IOException {
        byte[] state = director.save();
        if (!Arrays.equals(state, written)) {
            file.replace(state);
            written = state;
        }
    }
}

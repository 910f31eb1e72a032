package src2mc.viewer;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import src2mc.core.world.Refusal;
import src2mc.viewer.game.Game;

/** Keeps saved games in files. */
final class Saves {
    private static final int MOST_BYTES = 256 << 20;

    private Saves() {}

    /** The last save stays whole if this fails. */
    static void write(Game game, Path file) throws Failure {
        Path draft = Path.of(file + ".part");
        try {
            Files.writeString(draft, game.save());
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failed) {
            draft.toFile().delete();
            throw Failure.ofFile(
                    "write_failed", file, failed, "choose a file in a folder that exists and can be written");
        }
    }

    static void read(Game game, Path file) throws Failure, Refusal {
        try (InputStream saved = Files.newInputStream(file)) {
            game.load(new String(saved.readNBytes(MOST_BYTES), StandardCharsets.UTF_8));
        } catch (IOException failed) {
            throw Failure.ofFile("read_failed", file, failed, "name a game that was saved");
        }
    }
}

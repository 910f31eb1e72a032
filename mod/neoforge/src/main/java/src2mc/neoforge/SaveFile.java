package src2mc.neoforge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.stream.Stream;

/** A file of the world's that is never half written. Its failures have messages for operators. */
record SaveFile(Path path) {
    /** Empty if there is no such file. */
    Optional<byte[]> read() throws IOException {
        try {
            return Optional.of(Files.readAllBytes(path));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException failed) {
            throw new IOException(
                    "%s: src2mc::bad_save: it cannot be read (%s); mend that, and open the world again"
                            .formatted(path, failed),
                    failed);
        }
    }

    void replace(byte[] bytes) throws IOException {
        Path draft = path.resolveSibling(path.getFileName() + ".new");
        try {
            Files.createDirectories(path.getParent());
            Files.write(
                    draft,
                    bytes,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException failed) {
            throw new IOException(
                    "%s: src2mc::save_failed: it cannot be written (%s); mend that, and run /save-all"
                            .formatted(path, failed),
                    failed);
        }
    }

    /** Renames it to a name that no file has, and returns that. */
    Path setAside() throws IOException {
        Path aside = Stream.iterate(1, number -> number + 1)
                .map(number -> path.resolveSibling(path.getFileName() + ".refused" + number))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        try {
            return Files.move(path, aside);
        } catch (IOException failed) {
            throw new IOException(
                    "%s: src2mc::bad_save: it is refused, and cannot be renamed (%s); move it, and open the world again"
                            .formatted(path, failed),
                    failed);
        }
    }
}

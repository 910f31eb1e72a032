package src2mc.core.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Reloads a library on a thread of its own whenever its files change. It looks at their sizes and times, since a
 * watch service would hold the folder on Windows, and takes seconds to answer on macOS.
 */
public final class Watcher implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofMillis(100);

    private record Stamp(Path file, long size, FileTime modified, Object identity) {}

    private final Library library;
    private final Thread thread = new Thread(this::watch, "src2mc bundle watcher");
    private volatile boolean closed;

    private Watcher(Library library) {
        this.library = library;
    }

    /** The first look reloads too. */
    public static Watcher start(Library library) {
        Watcher watcher = new Watcher(library);
        watcher.thread.setDaemon(true);
        watcher.thread.start();
        return watcher;
    }

    private void watch() {
        List<Stamp> seen = null;
        while (!closed) {
            List<Stamp> stamps = stamps();
            if (!stamps.equals(seen)) {
                seen = stamps;
                library.reload();
            }
            LockSupport.parkNanos(INTERVAL.toNanos());
        }
    }

    private List<Stamp> stamps() {
        try {
            List<Stamp> stamps = new ArrayList<>();
            for (Path file : library.files()) {
                BasicFileAttributes facts = Files.readAttributes(file, BasicFileAttributes.class);
                stamps.add(new Stamp(file, facts.size(), facts.lastModifiedTime(), facts.fileKey()));
            }
            return stamps;
        } catch (IOException | UncheckedIOException vanished) {
            // This differs from any real listing, so the library looks, and says what is wrong.
            return List.of(new Stamp(library.place(), -1, null, null));
        }
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(thread);
    }
}

package src2mc.viewer.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import src2mc.core.bundle.Bundle;
import src2mc.core.library.Library;

/** Opens a bundle, against the time that one thread takes to read and hash it. */
final class Opening {
    private static final int RUNS = 3;
    private static final int BUFFER_BYTES = 256 << 10;
    private static final double MOST_HASHINGS = 1.5;
    private static final long MOST_HEAP = 512 << 20;

    private Opening() {}

    static void measure(Path bundle, Report report) {
        double hashing = Double.MAX_VALUE;
        double opening = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            hashing = Math.min(hashing, Report.secondsOf(() -> hash(bundle)));
            opening = Math.min(opening, Report.secondsOf(() -> Bundle.open(bundle)));
            // This lets the copies that were just made go.
            System.gc();
        }
        report.note("*hash*: read the bundle and hash it", Report.time(hashing));
        report.judge(
                "open and verify it",
                Report.format("%s = %.2f x *hash*", Report.time(opening), opening / hashing),
                MOST_HASHINGS + " x *hash*",
                opening <= MOST_HASHINGS * hashing);
    }

    static void measureHeap(Path bundle, Report report) {
        Library library = new Library(bundle);
        double reading = Report.secondsOf(library::reload);
        long heap = heapInUse();
        report.judge(
                "open it, and the tables of "
                        + Bench.checked(library.current()).maps().size() + " maps",
                Report.format("%d MiB of heap, %s", heap >> 20, Report.time(reading)),
                "in a heap of " + (MOST_HEAP >> 20) + " MiB",
                Runtime.getRuntime().maxMemory() <= MOST_HEAP);
    }

    private static long heapInUse() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private static void hash(Path bundle) {
        try (InputStream in = Files.newInputStream(bundle)) {
            hash(in, new byte[BUFFER_BYTES]);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static void hash(InputStream in, byte[] buffer) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                digest.update(buffer, 0, length);
            }
            digest.digest();
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }
}

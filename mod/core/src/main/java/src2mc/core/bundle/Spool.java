package src2mc.core.bundle;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies entries out of a bundle into private temporary files, which vanish with their last blob. So the bundle is
 * never held, and whatever becomes of it, a generation can still read its textures.
 */
final class Spool {
    private static final long BATCH_BYTES = 8 << 20;
    private static final long MOST_STORED_BYTES = Integer.MAX_VALUE;
    private static final long MOST_DEFLATED_BYTES = 256 << 20;
    /** Real tables shrink less than a tenth as much. Past this, verifying a small file could take minutes. */
    private static final long MOST_EXPANSION = 200;

    /** An entry to copy, and its hashes. The manifest has neither, and others may lack the second. */
    record Wanted(ZipDirectory.Item item, String hash, String packedHash) {}

    private Spool() {}

    /** Copies and verifies, on all cores. */
    static List<Blob> copy(FileChannel bundle, List<Wanted> entries) throws IOException {
        long expanded = 0;
        for (Wanted entry : entries) {
            ZipDirectory.Item item = entry.item;
            long most = item.deflated() ? MOST_DEFLATED_BYTES : MOST_STORED_BYTES - BATCH_BYTES;
            if (item.size() > most || item.packedSize() > most) {
                throw new BundleException(Fault.LIMIT_EXCEEDED, item.path(), "it has over " + most + " bytes");
            }
            Fault.NOT_A_BUNDLE.unless(item.deflated() || item.size() == item.packedSize(), "an entry has two sizes");
            expanded += item.size();
        }
        long mostExpanded = MOST_DEFLATED_BYTES + MOST_EXPANSION * bundle.size();
        Fault.LIMIT_EXCEEDED.unless(expanded <= mostExpanded, "it unpacks to " + expanded + " bytes");
        return batches(entries).parallelStream()
                .flatMap(batch -> copyBatch(bundle, batch).stream())
                .toList();
    }

    private static List<List<Wanted>> batches(List<Wanted> entries) {
        List<List<Wanted>> batches = new ArrayList<>();
        long bytes = BATCH_BYTES;
        for (Wanted entry : entries) {
            if (bytes >= BATCH_BYTES) {
                batches.add(new ArrayList<>());
                bytes = 0;
            }
            batches.getLast().add(entry);
            bytes += Math.max(entry.item.size(), entry.item.packedSize());
        }
        return batches;
    }

    private static List<Blob> copyBatch(FileChannel bundle, List<Wanted> batch) {
        ByteBuffer copied = copyBytes(bundle, batch);
        List<Blob> blobs = new ArrayList<>();
        int start = 0;
        for (Wanted entry : batch) {
            ZipDirectory.Item item = entry.item;
            ByteBuffer packed = copied.slice(start, (int) item.packedSize());
            start += packed.limit();
            Blob blob = new Blob(item.path(), entry.hash, packed, (int) item.size(), item.deflated());
            blobs.add(BundleException.blaming(item.path(), () -> {
                if (entry.hash != null) {
                    blob.verify(entry.packedHash);
                }
                return blob;
            }));
        }
        return blobs;
    }

    private static ByteBuffer copyBytes(FileChannel bundle, List<Wanted> batch) {
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile("src2mc-", ".spool"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            for (Wanted entry : batch) {
                long at = ZipDirectory.dataStart(bundle, entry.item);
                long end = at + entry.item.packedSize();
                while (at < end) {
                    long moved = bundle.transferTo(at, end - at, spool);
                    Fault.NOT_A_BUNDLE.unless(moved > 0, "it is cut short");
                    at += moved;
                }
            }
            return spool.map(FileChannel.MapMode.READ_ONLY, 0, spool.position());
        } catch (IOException failed) {
            throw Fault.READ_FAILED.because(failed.toString());
        }
    }
}

package src2mc.render.page;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryUtil;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Png;

/** Decoded tiles, outside the heap. Workers decode them, and the least recently used go when the budget is passed. */
final class Tiles implements AutoCloseable {
    /** Decoded tiles wait on the heap for the render thread, so only this much is begun at once. */
    private static final long MOST_PENDING_BYTES = 32 << 20;

    /** A lying bundle may give one image two sizes. */
    private record Name(String hash, int width, int height) {
        int bytes() {
            return 4 * width * height;
        }
    }

    private final Executor workers;
    private final Consumer<String> problems;
    private final LinkedHashMap<Name, ByteBuffer> decoded = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<Name, CompletableFuture<byte[]>> pending = new HashMap<>();
    private long bytes;
    private long pendingBytes;
    private long decodes;

    Tiles(Executor workers, Consumer<String> problems) {
        this.workers = workers;
        this.problems = problems;
    }

    /** The tile's image, which is valid until the next {@link #trim}; or null while it is being decoded. */
    ByteBuffer request(Layout.Tile tile) {
        Name name = new Name(
                tile.image().hash(), tile.region().tileWidth(), tile.region().sheetHeight());
        ByteBuffer sheet = decoded.get(name);
        if (sheet == null && pendingBytes < MOST_PENDING_BYTES && !pending.containsKey(name)) {
            pendingBytes += name.bytes();
            decodes++;
            pending.put(name, CompletableFuture.supplyAsync(() -> decode(tile.image(), name), workers));
        }
        return sheet;
    }

    void trim(long budget) {
        while (bytes > budget) {
            release(decoded.pollFirstEntry().getValue());
        }
    }

    /** Takes in what the workers have finished. */
    void collect() {
        if (pending.isEmpty()) {
            return;
        }
        pending.entrySet().removeIf(entry -> {
            if (!entry.getValue().isDone()) {
                return false;
            }
            int size = entry.getKey().bytes();
            byte[] texels = entry.getValue().exceptionally(this::blank).join();
            decoded.put(entry.getKey(), MemoryUtil.memCalloc(size).put(0, texels));
            pendingBytes -= size;
            bytes += size;
            return true;
        });
    }

    private static byte[] decode(Blob image, Name name) {
        return Png.read(image, name.width, name.height).rgba();
    }

    private byte[] blank(Throwable failure) {
        problems.accept("a texture is drawn black: "
                + Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
        return new byte[0];
    }

    private void release(ByteBuffer sheet) {
        bytes -= sheet.capacity();
        MemoryUtil.memFree(sheet);
    }

    long bytes() {
        return bytes;
    }

    long decodes() {
        return decodes;
    }

    @Override
    public void close() {
        decoded.values().forEach(this::release);
        decoded.clear();
    }
}

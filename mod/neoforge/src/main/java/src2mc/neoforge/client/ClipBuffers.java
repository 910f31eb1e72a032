package src2mc.neoforge.client;

import com.mojang.blaze3d.audio.SoundBuffer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.minecraft.resources.ResourceLocation;
import src2mc.core.sound.Track;

/** The decoded tracks, which the engine asks for as if they were files. Only the client's main thread uses it. */
public final class ClipBuffers {
    private static final long MOST_BYTES = 128 << 20;

    /** The longest unused comes first. */
    private static final Map<ResourceLocation, Entry> ENTRIES = new LinkedHashMap<>(16, 0.75f, true);

    private static final class Entry {
        private final Track track;
        private CompletableFuture<SoundBuffer> buffer;
        private int borrowers;

        Entry(Track track) {
            this.track = track;
        }

        void discard() {
            if (buffer != null) {
                buffer.thenAccept(SoundBuffer::discardAlBuffer);
                buffer = null;
            }
        }
    }

    private ClipBuffers() {}

    /** Empty for a path that is not a track's. */
    public static Optional<CompletableFuture<SoundBuffer>> find(ResourceLocation path) {
        return Optional.ofNullable(ENTRIES.get(path)).map(entry -> {
            if (entry.buffer == null) {
                entry.buffer = CompletableFuture.supplyAsync(new ClipStream(entry.track)::readAll);
            }
            return entry.buffer;
        });
    }

    /** The engine is about to close its device, and the buffers go with that. */
    public static void discardAll() {
        ENTRIES.values().forEach(Entry::discard);
    }

    static void borrow(ResourceLocation path, Track track) {
        if (!ENTRIES.containsKey(path)) {
            makeRoom(track.bytes());
            ENTRIES.put(path, new Entry(track));
        }
        ENTRIES.get(path).borrowers++;
    }

    static void giveBack(ResourceLocation path) {
        ENTRIES.get(path).borrowers--;
    }

    private static void makeRoom(int wanted) {
        long bytes = wanted
                + ENTRIES.values().stream()
                        .mapToLong(entry -> entry.track.bytes())
                        .sum();
        for (Iterator<Entry> entries = ENTRIES.values().iterator(); bytes > MOST_BYTES && entries.hasNext(); ) {
            Entry entry = entries.next();
            if (entry.borrowers == 0) {
                bytes -= entry.track.bytes();
                entry.discard();
                entries.remove();
            }
        }
    }
}

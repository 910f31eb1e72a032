package src2mc.viewer.audio;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.SOFTLoopPoints;
import src2mc.core.bundle.BundleException;
import src2mc.core.sound.Speakers;
import src2mc.core.table.Sounds;

/** Decoded waves in OpenAL. Those that no voice uses are kept, up to a budget. */
final class Buffers {
    private static final long BUDGET = 128 << 20;
    /** A wave with fewer frames is decoded at once, so that a step or a click is on time. */
    private static final int SHORT = 1 << 16;

    private record Key(String hash, Sounds.Wave wave, int frames) {}

    /** One wave, which may still be decoding. */
    final class Buffer {
        private final Key key;
        private CompletableFuture<short[]> decoding;
        private int name;
        private int users;

        private Buffer(Key key) {
            this.key = key;
        }

        boolean isReady() {
            return decoding == null || decoding.isDone();
        }

        /** OpenAL's name for it, or 0 if it could not be decoded. It must be ready. */
        int name() {
            if (decoding != null) {
                upload(decoding.join());
                decoding = null;
            }
            return name;
        }

        void release() {
            users--;
        }

        private void upload(short[] samples) {
            Sounds.Wave wave = key.wave;
            if (samples.length > 0) {
                name = AL10.alGenBuffers();
                int format = wave.channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16;
                AL10.alBufferData(name, format, samples, wave.rate());
                if (wave.loopStart() != null && wave.loopStart() < key.frames) {
                    AL11.alBufferiv(name, SOFTLoopPoints.AL_LOOP_POINTS_SOFT, new int[] {wave.loopStart(), key.frames});
                }
            }
        }

        private long bytes() {
            return 2L * key.frames * key.wave.channels();
        }
    }

    private final Map<Key, Buffer> byAge = new LinkedHashMap<>(16, 0.75f, true);
    private final Executor decoder;
    private final Consumer<String> report;
    private long bytes;

    /** {@code decoder} runs the decoding of long waves, and {@code report} may be called from there. */
    Buffers(Executor decoder, Consumer<String> report) {
        this.decoder = decoder;
        this.report = report;
    }

    /** Release it when no source holds it any more. */
    Buffer acquire(Speakers.Clip clip) {
        Key key = new Key(clip.audio().hash(), clip.wave(), clip.to());
        Buffer buffer = byAge.get(key);
        if (buffer == null) {
            buffer = new Buffer(key);
            byAge.put(key, buffer);
            buffer.decoding =
                    CompletableFuture.supplyAsync(() -> decode(clip), clip.to() < SHORT ? Runnable::run : decoder);
            bytes += buffer.bytes();
        }
        buffer.users++;
        evict();
        return buffer;
    }

    private short[] decode(Speakers.Clip clip) {
        try {
            return Pcm.decode(clip.audio(), clip.wave(), clip.to());
        } catch (BundleException damaged) {
            report.accept(damaged.getMessage());
            return new short[0];
        }
    }

    void clear() {
        byAge.values().forEach(buffer -> AL10.alDeleteBuffers(buffer.name));
        byAge.clear();
    }

    private void evict() {
        for (Iterator<Buffer> oldest = byAge.values().iterator(); bytes > BUDGET && oldest.hasNext(); ) {
            Buffer buffer = oldest.next();
            if (buffer.users == 0) {
                oldest.remove();
                bytes -= buffer.bytes();
                AL10.alDeleteBuffers(buffer.name);
            }
        }
    }
}

package src2mc.core.sound;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Reads a track's 16-bit samples from a decoder that cannot seek. */
public final class Reel {
    private static final int CHUNK_BYTES = 1 << 14;

    /** Gives about as many bytes as are asked for, in whole frames, and null or none at the end. */
    public interface Decoder {
        ByteBuffer read(int bytes) throws IOException;
    }

    /** Gives a decoder that is at the wave's start. */
    public interface Opener {
        Decoder open() throws IOException;
    }

    private final Track track;
    private final Opener opener;
    private Decoder decoder;
    private ByteBuffer chunk = ByteBuffer.allocate(0);
    private long position;
    private long from;
    private long to;
    private boolean isLooping;
    private boolean isOver;

    public Reel(Track track, Opener opener) {
        this.track = track;
        this.opener = opener;
        from = (long) track.from() * track.frameBytes();
        to = (long) track.to() * track.frameBytes();
    }

    /** Fills the buffer, unless the track ends first. After a failure, it has ended. */
    public void read(ByteBuffer samples) throws IOException {
        try {
            while (!isOver && samples.hasRemaining()) {
                if (position < to && hasChunk()) {
                    take(samples);
                } else {
                    rewind();
                }
            }
        } catch (IOException | RuntimeException failure) {
            isOver = true;
            throw failure;
        }
    }

    private boolean hasChunk() throws IOException {
        if (decoder == null) {
            decoder = opener.open();
        }
        if (!chunk.hasRemaining()) {
            chunk = Objects.requireNonNullElse(decoder.read(CHUNK_BYTES), chunk);
        }
        return chunk.hasRemaining();
    }

    private void take(ByteBuffer samples) {
        boolean isSkipping = position < from;
        long wanted = isSkipping ? from - position : Math.min(to - position, samples.remaining());
        int count = (int) Math.min(wanted, chunk.remaining());
        if (!isSkipping) {
            samples.put(chunk.slice(chunk.position(), count));
        }
        chunk.position(chunk.position() + count);
        position += count;
    }

    /** A loop that gave nothing would go round for ever. */
    private void rewind() {
        isOver = !track.loops() || isLooping && position <= from;
        if (!isOver) {
            isLooping = true;
            decoder = null;
            chunk = ByteBuffer.allocate(0);
            position = 0;
            from = (long) track.wave().loopStart() * track.frameBytes();
            to = (long) track.wave().frames() * track.frameBytes();
        }
    }
}

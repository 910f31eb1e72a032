package src2mc.core.sound;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.core.table.Sounds;

class ReelTest {
    private static final int LONG = 3_000_000;

    private static Track track(int frames, Integer loopStart, int from, int to) {
        Sounds.Wave wave = new Sounds.Wave("sounds/a.ogg", 22_050, 1, frames, loopStart);
        return Track.of(new Speakers.Clip(null, wave, from, to, loopStart != null, Speakers.Category.EFFECT));
    }

    /** Each sample is its frame's number, and they come three at a time. */
    private static Reel.Opener counting(int frames) {
        return () -> {
            AtomicInteger next = new AtomicInteger();
            return bytes -> {
                ByteBuffer chunk = ByteBuffer.allocate(3 * Short.BYTES);
                while (chunk.hasRemaining() && next.get() < frames) {
                    chunk.putShort((short) next.getAndIncrement());
                }
                return chunk.position() == 0 ? null : chunk.flip();
            };
        };
    }

    private static List<Integer> read(Reel reel, int frames) throws IOException {
        ByteBuffer samples = ByteBuffer.allocate(frames * Short.BYTES);
        reel.read(samples);
        return IntStream.range(0, samples.position() / Short.BYTES)
                .mapToObj(frame -> (int) samples.getShort(frame * Short.BYTES))
                .toList();
    }

    @Test
    void anIntroPlaysOnceAndTheLoopHasNoGap() throws IOException {
        Track track = track(7, 4, 1, 7);
        assertTrue(track.isStreamed());
        Reel reel = new Reel(track, counting(7));
        assertEquals(List.of(1, 2, 3, 4), read(reel, 4));
        assertEquals(List.of(5, 6, 4, 5, 6, 4, 5), read(reel, 7));
    }

    @Test
    void aPartOfAWaveEndsWhereItIsCut() throws IOException {
        Track track = track(9, null, 2, 7);
        assertFalse(track.isStreamed() || track.loops());
        assertEquals(5 * Short.BYTES, track.bytes());
        assertEquals(List.of(2, 3, 4, 5, 6), read(new Reel(track, counting(9)), 20));
    }

    @Test
    void aShortLoopPastItsIntroNeedsNoStream() throws IOException {
        Track track = track(7, 4, 5, 7);
        assertTrue(track.loops() && !track.isStreamed());
        assertEquals(List.of(4, 5, 6), read(new Reel(track, counting(7)), track.bytes() / Short.BYTES));
    }

    @Test
    void whatIsLongIsStreamedFromWhereItIsJoined() {
        assertTrue(track(LONG, null, 0, LONG).isStreamed());
        assertTrue(track(LONG, 0, 500, LONG).isStreamed());
        assertEquals(500, track(LONG, 0, 500, LONG).from());
    }

    @Test
    void aLoopThatTheFileLacksEnds() throws IOException {
        assertEquals(List.of(0, 1), read(new Reel(track(7, 4, 0, 7), counting(2)), 20));
    }

    @Test
    void aDecoderThatFailsIsNotAskedAgain() throws IOException {
        Reel reel = new Reel(track(7, 4, 0, 7), () -> {
            throw new IOException("no Ogg");
        });
        assertThrows(IOException.class, () -> read(reel, 1));
        assertEquals(List.of(), read(reel, 1));
    }
}

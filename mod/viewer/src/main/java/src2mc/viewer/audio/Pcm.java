package src2mc.viewer.audio;

import java.nio.ByteBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Fault;
import src2mc.core.table.Sounds;

/** Decodes a wave's Ogg Vorbis. */
final class Pcm {
    /** About 45 minutes of stereo. */
    private static final long MOST_SAMPLES = 1 << 28;

    private Pcm() {}

    /**
     * Its first {@code frames} frames, interleaved.
     *
     * @throws BundleException if it is not what the table says
     */
    static short[] decode(Blob audio, Sounds.Wave wave, int frames) {
        return audio.read(bytes -> {
            Fault.LIMIT_EXCEEDED.unless((long) frames * wave.channels() <= MOST_SAMPLES, "the sound is too long");
            ByteBuffer ogg =
                    MemoryUtil.memAlloc(bytes.remaining() + 1).put(bytes).flip();
            try {
                return decode(ogg, wave, frames);
            } finally {
                MemoryUtil.memFree(ogg);
            }
        });
    }

    private static short[] decode(ByteBuffer ogg, Sounds.Wave wave, int frames) {
        long decoder = STBVorbis.stb_vorbis_open_memory(ogg, new int[1], null);
        Fault.CORRUPT_TABLE.unless(decoder != 0, "it is not Ogg Vorbis");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisInfo info = STBVorbis.stb_vorbis_get_info(decoder, STBVorbisInfo.malloc(stack));
            Fault.CORRUPT_TABLE.unless(
                    info.channels() == wave.channels() && info.sample_rate() == wave.rate(),
                    "its rate or channels are not those in sounds.json");
            short[] samples = new short[frames * wave.channels()];
            STBVorbis.stb_vorbis_get_samples_short_interleaved(decoder, wave.channels(), samples);
            return samples;
        } finally {
            STBVorbis.stb_vorbis_close(decoder);
        }
    }
}

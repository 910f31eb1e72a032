package src2mc.neoforge.client;

import com.mojang.blaze3d.audio.SoundBuffer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;
import net.minecraft.client.sounds.AudioStream;
import net.minecraft.client.sounds.JOrbisAudioStream;
import org.lwjgl.BufferUtils;
import src2mc.core.sound.Reel;
import src2mc.core.sound.Track;
import src2mc.neoforge.Src2mc;

/** A track's samples, from the game's own decoder. One that cannot be decoded ends there. */
final class ClipStream implements AudioStream {
    private final Track track;
    private final Reel reel;

    ClipStream(Track track) {
        this.track = track;
        reel = new Reel(track, this::decode);
    }

    @Override
    public AudioFormat getFormat() {
        return new AudioFormat(track.wave().rate(), Short.SIZE, track.wave().channels(), true, false);
    }

    /** Null at the end. */
    @Override
    public ByteBuffer read(int bytes) {
        ByteBuffer samples = fill(bytes);
        return samples.flip().hasRemaining() ? samples : null;
    }

    /** The whole track, with silence for what cannot be decoded. */
    SoundBuffer readAll() {
        return new SoundBuffer(fill(track.bytes()).clear(), getFormat());
    }

    /** The decoder reads from the heap, and holds nothing else. */
    @Override
    public void close() {}

    private ByteBuffer fill(int bytes) {
        ByteBuffer samples = BufferUtils.createByteBuffer(bytes - bytes % track.frameBytes());
        try {
            reel.read(samples);
        } catch (IOException | RuntimeException damaged) {
            Src2mc.LOG.warn(
                    "src2mc::bad_sound: {} cannot be decoded ({}); build the bundle again",
                    track.audio().path(),
                    damaged.getMessage());
        }
        return samples;
    }

    private Reel.Decoder decode() throws IOException {
        byte[] ogg = track.audio().read(bytes -> {
            byte[] copy = new byte[bytes.remaining()];
            bytes.get(copy);
            return copy;
        });
        AudioStream decoder = new JOrbisAudioStream(new ByteArrayInputStream(ogg));
        return decoder::read;
    }
}

package src2mc.viewer.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopback;
import src2mc.core.logic.Logic;
import src2mc.core.sound.Speakers;
import src2mc.core.space.Vec3;

/** Where the viewer's sound goes: to the audio device, to a file, or nowhere. One may be open at a time. */
public final class Audio implements AutoCloseable {
    private static final int FRAMES_IN_A_TICK = (int) Math.round(WavFile.RATE * Logic.STEP);

    private final long device;
    private final long context;
    private final OpenAlSpeakers speakers;
    private final WavFile recording;

    private Audio(long device, long context, OpenAlSpeakers speakers, WavFile recording) {
        this.device = device;
        this.context = context;
        this.speakers = speakers;
        this.recording = recording;
    }

    public static Audio muted() {
        return new Audio(0, 0, null, null);
    }

    /** The default device. Without one, it says so and is muted. */
    public static Audio device(Consumer<String> report) {
        try {
            long device = ALC10.alcOpenDevice((ByteBuffer) null);
            return open(device, new int[] {0}, new Buffers(ForkJoinPool.commonPool(), report), null);
        } catch (IOException | LinkageError | IllegalStateException absent) {
            report.accept("src2mc::no_audio: no audio device could be opened, so the viewer is silent;"
                    + " connect one, or give --mute");
            return muted();
        }
    }

    /** Mixes each tick's sound into a WAV file, however fast the ticks run. It needs no device. */
    public static Audio recording(Path wav, Consumer<String> report) throws IOException {
        int[] format = {
            ALC10.ALC_FREQUENCY,
            WavFile.RATE,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            SOFTLoopback.ALC_STEREO_SOFT,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_SHORT_SOFT,
            SOFTHRTF.ALC_HRTF_SOFT,
            ALC10.ALC_FALSE,
            0
        };
        WavFile file = new WavFile(wav);
        try {
            long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
            return open(device, format, new Buffers(Runnable::run, report), file);
        } catch (IOException | LinkageError | IllegalStateException absent) {
            file.close();
            throw new IOException("OpenAL does not run on this machine", absent);
        }
    }

    private static Audio open(long device, int[] format, Buffers buffers, WavFile recording) throws IOException {
        if (device == 0) {
            throw new IOException("there is no device");
        }
        long context = ALC10.alcCreateContext(device, format);
        if (context == 0) {
            ALC10.alcCloseDevice(device);
            throw new IOException("the device refuses the format");
        }
        ALC10.alcMakeContextCurrent(context);
        AL.createCapabilities(ALC.createCapabilities(device));
        return new Audio(device, context, new OpenAlSpeakers(buffers), recording);
    }

    /** Empty if it is muted, so that nothing need be worked out. */
    public Optional<Speakers> speakers() {
        return Optional.ofNullable(speakers);
    }

    /**
     * Ends a tick, for a listener who looks along {@code ahead}. Both are on the world's axes.
     *
     * @throws IOException if the recording cannot be written
     */
    public void tick(Vec3 ear, Vec3 ahead) throws IOException {
        if (speakers != null) {
            speakers.tick(ear, ahead);
        }
        if (recording != null) {
            short[] samples = new short[FRAMES_IN_A_TICK * WavFile.CHANNELS];
            SOFTLoopback.alcRenderSamplesSOFT(device, samples, FRAMES_IN_A_TICK);
            recording.append(samples);
        }
    }

    /** Stop the voices first. */
    @Override
    public void close() throws IOException {
        if (speakers != null) {
            speakers.close();
            ALC10.alcMakeContextCurrent(0);
            ALC10.alcDestroyContext(context);
            ALC10.alcCloseDevice(device);
        }
        if (recording != null) {
            recording.close();
        }
    }
}

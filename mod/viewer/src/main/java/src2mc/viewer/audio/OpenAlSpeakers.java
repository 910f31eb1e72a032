package src2mc.viewer.audio;

import java.util.ArrayList;
import java.util.List;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import src2mc.core.sound.Speakers;
import src2mc.core.space.Vec3;

/** Plays clips on the current OpenAL context, which only pans them. */
final class OpenAlSpeakers implements Speakers {
    private final class Source implements Voice {
        private final Clip clip;
        private final Buffers.Buffer buffer;
        private final int name = AL10.alGenSources();

        Source(Clip clip) {
            this.clip = clip;
            buffer = buffers.acquire(clip);
        }

        /** Says whether it no longer waits for its wave. */
        boolean start() {
            if (!buffer.isReady()) {
                return false;
            }
            if (buffer.name() != 0 && clip.from() < clip.to()) {
                AL10.alSourcei(name, AL10.AL_BUFFER, buffer.name());
                AL10.alSourcei(name, AL10.AL_LOOPING, clip.loops() ? AL10.AL_TRUE : AL10.AL_FALSE);
                AL10.alSourcei(name, AL11.AL_SAMPLE_OFFSET, clip.from());
                AL10.alSourcePlay(name);
            }
            return true;
        }

        @Override
        public void set(Mix mix) {
            Vec3 place = mix.place() == null ? Vec3.ZERO : mix.place();
            AL10.alSourcef(name, AL10.AL_GAIN, mix.gain());
            AL10.alSourcef(name, AL10.AL_PITCH, mix.pitch());
            AL10.alSourcei(name, AL10.AL_SOURCE_RELATIVE, mix.place() == null ? AL10.AL_TRUE : AL10.AL_FALSE);
            AL10.alSource3f(name, AL10.AL_POSITION, (float) place.x(), (float) place.y(), (float) place.z());
        }

        @Override
        public void stop() {
            waiting.remove(this);
            AL10.alDeleteSources(name);
            buffer.release();
        }

        @Override
        public boolean isOver() {
            return !waiting.contains(this) && AL10.alGetSourcei(name, AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING;
        }
    }

    private final Buffers buffers;
    private final List<Source> waiting = new ArrayList<>();

    OpenAlSpeakers(Buffers buffers) {
        this.buffers = buffers;
        AL10.alDistanceModel(AL10.AL_NONE);
    }

    @Override
    public Voice play(Clip clip, Mix mix) {
        Source source = new Source(clip);
        source.set(mix);
        if (!source.start()) {
            waiting.add(source);
        }
        return source;
    }

    /** Places the listener, and starts the voices whose waves have been decoded since. */
    void tick(Vec3 ear, Vec3 ahead) {
        Vec3 up = ahead.cross(new Vec3(0, 1, 0)).cross(ahead).unit();
        AL10.alListener3f(AL10.AL_POSITION, (float) ear.x(), (float) ear.y(), (float) ear.z());
        if (up.length() > 0) {
            AL10.alListenerfv(AL10.AL_ORIENTATION, new float[] {
                (float) ahead.x(), (float) ahead.y(), (float) ahead.z(), (float) up.x(), (float) up.y(), (float) up.z()
            });
        }
        waiting.removeIf(Source::start);
    }

    void close() {
        buffers.clear();
    }
}

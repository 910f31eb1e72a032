package net.minecraft.client.sounds;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import javax.sound.sampled.AudioFormat;

public interface AudioStream extends Closeable {
    default AudioFormat getFormat() {
        throw new UnsupportedOperationException();
    }

    default ByteBuffer read(int bytes) throws IOException {
        throw new UnsupportedOperationException();
    }

    @Override
    default void close() throws IOException {}
}

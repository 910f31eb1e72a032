package src2mc.viewer.audio;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** A 16-bit stereo WAV file that grows, and is whole after each write. */
final class WavFile implements AutoCloseable {
    static final int RATE = 44_100;
    static final int CHANNELS = 2;

    private static final int HEADER = 44;
    private static final int FRAME_BYTES = CHANNELS * Short.BYTES;

    private final FileChannel file;
    private int length;

    WavFile(Path path) throws IOException {
        file = FileChannel.open(
                path, StandardOpenOption.CREATE, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
        write(header(), 0);
    }

    void append(short[] samples) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        if (length > Integer.MAX_VALUE - HEADER - bytes.capacity()) {
            throw new IOException("a WAV file holds no more");
        }
        bytes.asShortBuffer().put(samples);
        write(bytes, HEADER + length);
        length += bytes.capacity();
        write(header(), 0);
    }

    private void write(ByteBuffer bytes, long at) throws IOException {
        while (bytes.hasRemaining()) {
            file.write(bytes, at + bytes.position());
        }
    }

    private ByteBuffer header() {
        ByteBuffer header = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
        header.put(ascii("RIFF"))
                .putInt(HEADER - 8 + length)
                .put(ascii("WAVEfmt "))
                .putInt(16);
        header.putShort((short) 1).putShort((short) CHANNELS).putInt(RATE).putInt(RATE * FRAME_BYTES);
        header.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        return header.put(ascii("data")).putInt(length).flip();
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

package src2mc.viewer.gl;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Encodes RGBA pictures. AWT would do it too, but fights GLFW for the main thread on macOS. */
final class PngWriter {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    /** Eight bits a channel, RGBA, deflate, the standard filters, no interlacing. */
    private static final byte[] FORMAT = {8, 6, 0, 0, 0};

    private static final int FILTER_LEFT = 1;
    private static final int[] RGBA_SHIFTS = {16, 8, 0, 24};

    private PngWriter() {}

    /** @param pixels 0xAARRGGBB, by rows from the top */
    static byte[] encode(int width, int height, int[] pixels) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeLong(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(2 * Integer.BYTES + FORMAT.length);
        writeChunk(out, "IHDR", header.putInt(width).putInt(height).put(FORMAT).array());
        writeChunk(out, "IDAT", deflateRows(width, pixels));
        writeChunk(out, "IEND", new byte[0]);
        return bytes.toByteArray();
    }

    private static byte[] deflateRows(int width, int[] pixels) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(bytes)) {
            ByteBuffer row = ByteBuffer.allocate(1 + RGBA_SHIFTS.length * width);
            for (int first = 0; first < pixels.length; first += width) {
                row.clear().put((byte) FILTER_LEFT);
                int left = 0;
                for (int at = first; at < first + width; at++) {
                    for (int shift : RGBA_SHIFTS) {
                        row.put((byte) ((pixels[at] >> shift) - (left >> shift)));
                    }
                    left = pixels[at];
                }
                out.write(row.array());
            }
        }
        return bytes.toByteArray();
    }

    private static void writeChunk(DataOutputStream out, String type, byte[] data) throws IOException {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        CRC32 checksum = new CRC32();
        checksum.update(name);
        checksum.update(data);
        out.writeInt(data.length);
        out.write(name);
        out.write(data);
        out.writeInt((int) checksum.getValue());
    }
}

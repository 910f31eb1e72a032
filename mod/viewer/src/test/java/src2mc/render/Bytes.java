package src2mc.render;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.SortedMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import javax.imageio.ImageIO;
import src2mc.core.bundle.Blob;
import src2mc.core.space.Section;

/** Writes the bundle's binary encodings. */
final class Bytes {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    static Bytes table(String magic) {
        return new Bytes().raw(magic.getBytes(StandardCharsets.US_ASCII)).ints(1);
    }

    Bytes raw(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    Bytes bytes(int... values) {
        Arrays.stream(values).forEach(out::write);
        return this;
    }

    Bytes shorts(int... values) {
        Arrays.stream(values).forEach(value -> bytes(value, value >> 8));
        return this;
    }

    Bytes ints(int... values) {
        Arrays.stream(values).forEach(value -> shorts(value, value >> 16));
        return this;
    }

    Bytes floats(double... values) {
        Arrays.stream(values).forEach(value -> ints(Float.floatToIntBits((float) value)));
        return this;
    }

    Bytes section(Section section) {
        return ints(section.x(), section.y(), section.z());
    }

    Bytes varint(int value) {
        return value < 0x80 ? bytes(value) : bytes(value | 0x80).varint(value >> 7);
    }

    Bytes deltas(IntStream values) {
        int last = 0;
        for (int value : values.toArray()) {
            varint((value - last) << 1 ^ (value - last) >> 31);
            last = value;
        }
        return this;
    }

    byte[] done() {
        return out.toByteArray();
    }

    /** The container of sections. */
    static byte[] sections(String magic, SortedMap<Section, byte[]> sections) {
        Bytes rows = table(magic).ints(sections.size());
        Bytes bodies = new Bytes();
        sections.forEach((section, raw) -> {
            byte[] packed = deflate(raw);
            rows.section(section)
                    .ints(12 + 32 * sections.size() + bodies.out.size(), packed.length, raw.length)
                    .raw(ByteBuffer.allocate(8)
                            .putLong(Blob.shortHash(ByteBuffer.wrap(raw)))
                            .array());
            bodies.raw(packed);
        });
        return rows.raw(bodies.done()).done();
    }

    private static byte[] deflate(byte[] raw) {
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        deflater.setInput(raw);
        deflater.finish();
        byte[] packed = new byte[2 * raw.length + 64];
        int length = deflater.deflate(packed);
        deflater.end();
        return Arrays.copyOf(packed, length);
    }

    /** A PNG of 0xAARRGGBB texels by x and y. */
    static byte[] png(int width, int height, IntBinaryOperator texels) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int at = 0; at < width * height; at++) {
            image.setRGB(at % width, at / width, texels.applyAsInt(at % width, at / width));
        }
        try (ByteArrayOutputStream file = new ByteArrayOutputStream()) {
            ImageIO.write(image, "png", file);
            return file.toByteArray();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}

package src2mc.core.world;

import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.BitSet;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** The values that messages and saved worlds share, in Java's data encoding. */
final class Streams {
    interface Writing {
        void write(DataOutputStream out) throws IOException;
    }

    private Streams() {}

    static byte[] bytes(Writing writing) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            writing.write(out);
        } catch (IOException tooLong) {
            throw new UncheckedIOException(tooLong);
        }
        return bytes.toByteArray();
    }

    static void write(DataOutputStream out, Cell cell) throws IOException {
        out.writeInt(cell.x());
        out.writeInt(cell.y());
        out.writeInt(cell.z());
    }

    static Cell cell(DataInputStream in) throws IOException {
        return new Cell(in.readInt(), in.readInt(), in.readInt());
    }

    static void write(DataOutputStream out, BitSet mask) throws IOException {
        byte[] bits = mask.toByteArray();
        out.writeShort(bits.length);
        out.write(bits);
    }

    static BitSet mask(DataInputStream in) throws IOException {
        byte[] bits = new byte[in.readUnsignedShort()];
        if (bits.length > Section.CELLS / Byte.SIZE) {
            throw new IOException("a mask is larger than a section");
        }
        in.readFully(bits);
        return BitSet.valueOf(bits);
    }
}

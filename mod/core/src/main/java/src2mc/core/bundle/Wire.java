package src2mc.core.bundle;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** Reads the binary tables. No count is believed unless the bytes that it needs are there. */
public final class Wire {
    /** Names go into messages and saved worlds, which have no room for much more. */
    static final int LONGEST_NAME = 1024;

    private static final int MOST_SECTIONS = 1 << 16;
    private static final int VERSION = 1;
    private static final int FARTHEST_SECTION = 1 << 25;

    private final ByteBuffer bytes;

    public Wire(ByteBuffer bytes) {
        this.bytes = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Starts on a table that has a magic and a version. */
    public static Wire table(ByteBuffer bytes, String magic) {
        Wire wire = new Wire(bytes);
        String found = new String(wire.bytes(magic.length()), StandardCharsets.US_ASCII);
        Fault.CORRUPT_TABLE.unless(found.equals(magic), "it does not start with " + magic);
        int version = wire.i32();
        Fault.UNSUPPORTED_VERSION.unless(version == VERSION, "it has version " + version + ", and not " + VERSION);
        return wire;
    }

    /** Checks that an index names one of {@code count} things. */
    public static int index(int index, int count, String what) {
        if (index < 0 || index >= count) {
            throw Fault.BAD_REFERENCE.because(
                    what + " " + Integer.toUnsignedString(index) + " is named, of only " + count);
        }
        return index;
    }

    static float finite(float value) {
        Fault.CORRUPT_TABLE.unless(Float.isFinite(value), "a number is not finite");
        return value;
    }

    static Cell inSpace(Cell cell) {
        inSpace(cell.section());
        return cell;
    }

    private static Section inSpace(Section section) {
        int least = Math.min(section.x(), Math.min(section.y(), section.z()));
        int most = Math.max(section.x(), Math.max(section.y(), section.z()));
        Fault.LIMIT_EXCEEDED.unless(least >= -FARTHEST_SECTION && most < FARTHEST_SECTION, "a place is too far out");
        return section;
    }

    public int u8() {
        return Byte.toUnsignedInt(bytes.get());
    }

    public int u16() {
        return bytes.getChar();
    }

    public int i32() {
        return bytes.getInt();
    }

    public long i64() {
        return bytes.getLong();
    }

    public float f32() {
        return finite(bytes.getFloat());
    }

    public boolean flag() {
        int value = u8();
        Fault.CORRUPT_TABLE.unless(value <= 1, "a flag is neither 0 nor 1");
        return value == 1;
    }

    public int varint() {
        int value = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 7) {
            byte part = bytes.get();
            value |= (part & 0x7f) << shift;
            if (part >= 0) {
                return value;
            }
        }
        throw Fault.CORRUPT_TABLE.because("a varint is too long");
    }

    /** A {@code u32} count of things that each take at least this many of the bytes that follow. */
    public int count(int leastBytes) {
        return fitting(i32(), leastBytes);
    }

    /** Checks that so many things of at least this size can follow. */
    public int fitting(long count, int leastBytes) {
        boolean fits = count >= 0 && count <= bytes.remaining() / leastBytes;
        Fault.CORRUPT_TABLE.unless(fits, "it counts more than it holds");
        return (int) count;
    }

    /** A {@code u32} count, and so many things. */
    public <T> List<T> list(int leastBytes, Function<Wire, T> reader) {
        return several(count(leastBytes), reader);
    }

    /** A varint count, and so many things. */
    public <T> List<T> shortList(Function<Wire, T> reader) {
        return several(fitting(varint(), 1), reader);
    }

    /** A {@code u32} count, and so many sections, each followed by its data. */
    public <T> Map<Section, T> sections(Function<Wire, T> reader) {
        Map<Section, T> sections = new LinkedHashMap<>();
        int count = count(12);
        Fault.LIMIT_EXCEEDED.unless(count <= MOST_SECTIONS, "it has too many sections");
        several(count, row -> sections.put(section(), reader.apply(this)));
        return Collections.unmodifiableMap(sections);
    }

    /** A {@code u32} length, and so much UTF-8. */
    public String text() {
        String text = new String(bytes(count(1)), StandardCharsets.UTF_8);
        Fault.LIMIT_EXCEEDED.unless(text.length() <= LONGEST_NAME, "a name is too long");
        return text;
    }

    private <T> List<T> several(int count, Function<Wire, T> reader) {
        List<T> list = new ArrayList<>(count);
        for (int at = 0; at < count; at++) {
            list.add(reader.apply(this));
        }
        return Collections.unmodifiableList(list);
    }

    public Cell cell() {
        return inSpace(new Cell(i32(), i32(), i32()));
    }

    public Section section() {
        return inSpace(new Section(i32(), i32(), i32()));
    }

    public byte[] bytes(long count) {
        byte[] values = new byte[fitting(count, 1)];
        bytes.get(values);
        return values;
    }

    /** The next bytes, not copied. */
    public ByteBuffer slice(long count) {
        ByteBuffer slice = bytes.slice(bytes.position(), fitting(count, 1)).order(ByteOrder.LITTLE_ENDIAN);
        bytes.position(bytes.position() + slice.limit());
        return slice;
    }

    public float[] floats(long count) {
        float[] values = new float[fitting(count, Float.BYTES)];
        slice(count * Float.BYTES).asFloatBuffer().get(values);
        for (float value : values) {
            finite(value);
        }
        return values;
    }

    public int[] varints(long count) {
        int[] values = new int[fitting(count, 1)];
        for (int at = 0; at < values.length; at++) {
            values[at] = varint();
        }
        return values;
    }

    public int[] deltas(long count) {
        int[] values = varints(count);
        int value = 0;
        for (int at = 0; at < values.length; at++) {
            value += (values[at] >>> 1) ^ -(values[at] & 1);
            values[at] = value;
        }
        return values;
    }

    /** Deltas that each name one of {@code among} things. */
    public int[] indices(long count, int among, String what) {
        int[] values = deltas(count);
        for (int value : values) {
            index(value, among, what);
        }
        return values;
    }

    /** Checks that nothing follows, and passes the table on. */
    public <T> T finish(T table) {
        Fault.CORRUPT_TABLE.unless(!bytes.hasRemaining(), "bytes follow its end");
        return table;
    }
}

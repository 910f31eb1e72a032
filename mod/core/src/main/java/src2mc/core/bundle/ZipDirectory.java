package src2mc.core.bundle;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The central directory of a ZIP. The JDK's reader locks the file on Windows, and hides the packed bytes. */
final class ZipDirectory {
    private static final int END = 0x06054b50;
    private static final int END_64 = 0x06064b50;
    private static final int LOCATOR_64 = 0x07064b50;
    private static final int CENTRAL = 0x02014b50;
    private static final int LOCAL = 0x04034b50;
    private static final int END_BYTES = 22;
    private static final int LOCATOR_BYTES = 20;
    private static final int CENTRAL_BYTES = 46;
    private static final int LOCAL_BYTES = 30;
    private static final int LONGEST_COMMENT = 0xffff;
    private static final int MOST_BYTES = 64 << 20;
    private static final long IN_EXTRA_FIELD = 0xffffffffL;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;

    /** One entry. {@code header} is where its local header starts. */
    record Item(String path, boolean deflated, long size, long packedSize, long header) {}

    private ZipDirectory() {}

    static Map<String, Item> read(FileChannel file) throws IOException {
        ByteBuffer records = records(file);
        Map<String, Item> items = new HashMap<>();
        long packed = 0;
        while (records.hasRemaining()) {
            Item item = item(records);
            Fault.UNSAFE_PATH.unless(Manifest.isSafe(item.path), "an entry's name leaves its folder");
            Fault.NOT_A_BUNDLE.unless(items.put(item.path, item) == null, "two entries have one name");
            packed += item.packedSize;
            Fault.LIMIT_EXCEEDED.unless(packed >= 0 && packed <= file.size(), "its entries overlap, or pass its end");
        }
        return items;
    }

    /** Where an entry's packed bytes start. */
    static long dataStart(FileChannel file, Item item) throws IOException {
        ByteBuffer header = bytes(file, item.header, LOCAL_BYTES);
        Fault.NOT_A_BUNDLE.unless(header.getInt(0) == LOCAL, "an entry has no header");
        return item.header + LOCAL_BYTES + header.getChar(26) + header.getChar(28);
    }

    private static ByteBuffer records(FileChannel file) throws IOException {
        int length = (int) Math.min(file.size(), LOCATOR_BYTES + END_BYTES + LONGEST_COMMENT);
        ByteBuffer tail = bytes(file, file.size() - length, length);
        int end = length - END_BYTES;
        while (end >= 0 && tail.getInt(end) != END) {
            end--;
        }
        Fault.NOT_A_BUNDLE.unless(end >= 0, "it is no ZIP, or is cut short");
        long size = Integer.toUnsignedLong(tail.getInt(end + 12));
        long start = Integer.toUnsignedLong(tail.getInt(end + 16));
        if (end >= LOCATOR_BYTES && tail.getInt(end - LOCATOR_BYTES) == LOCATOR_64) {
            ByteBuffer wide = bytes(file, tail.getLong(end - LOCATOR_BYTES + 8), 56);
            Fault.NOT_A_BUNDLE.unless(wide.getInt(0) == END_64, "its ZIP64 record is damaged");
            size = wide.getLong(40);
            start = wide.getLong(48);
        }
        Fault.LIMIT_EXCEEDED.unless(size >= 0 && size <= MOST_BYTES, "it has too many entries");
        return bytes(file, start, (int) size);
    }

    private static Item item(ByteBuffer records) {
        int at = records.position();
        boolean isWhole = records.remaining() >= CENTRAL_BYTES && records.getInt(at) == CENTRAL;
        Fault.NOT_A_BUNDLE.unless(isWhole, "its directory is damaged");
        int method = records.getChar(at + 10);
        Fault.NOT_A_BUNDLE.unless(method == STORED || method == DEFLATED, "an entry is packed in an unknown way");
        int name = records.getChar(at + 28);
        int extra = records.getChar(at + 30);
        int length = CENTRAL_BYTES + name + extra + records.getChar(at + 32);
        Fault.NOT_A_BUNDLE.unless(length <= records.remaining(), "its directory is damaged");
        records.position(at + length);
        ByteBuffer wide = wideFields(records.slice(at + CENTRAL_BYTES + name, extra));
        long size = widened(records.getInt(at + 24), wide);
        long packedSize = widened(records.getInt(at + 20), wide);
        long header = widened(records.getInt(at + 42), wide);
        String path = new String(records.array(), at + CENTRAL_BYTES, name, StandardCharsets.UTF_8);
        return new Item(path, method == DEFLATED, size, packedSize, header);
    }

    private static ByteBuffer wideFields(ByteBuffer extra) {
        extra.order(ByteOrder.LITTLE_ENDIAN);
        while (extra.remaining() >= 4 && extra.getChar() != 1) {
            int length = extra.getChar();
            extra.position(Math.min(extra.limit(), extra.position() + length));
        }
        return extra.position(Math.min(extra.limit(), extra.position() + 2));
    }

    private static long widened(int narrow, ByteBuffer wide) {
        long value = Integer.toUnsignedLong(narrow);
        value = value == IN_EXTRA_FIELD && wide.remaining() >= Long.BYTES ? wide.getLong() : value;
        Fault.LIMIT_EXCEEDED.unless(value >= 0, "an entry is absurdly large");
        return value;
    }

    private static ByteBuffer bytes(FileChannel file, long start, int length) throws IOException {
        Fault.NOT_A_BUNDLE.unless(start >= 0 && start <= file.size() - length, "it is cut short");
        ByteBuffer bytes = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        while (bytes.hasRemaining()) {
            Fault.NOT_A_BUNDLE.unless(file.read(bytes, start + bytes.position()) > 0, "it is cut short");
        }
        return bytes.flip();
    }
}

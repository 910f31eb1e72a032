package src2mc.core.bundle;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.Function;

/**
 * The verified bytes of one entry, outside the heap. A reload keeps the blobs whose hashes are unchanged, and with
 * them what was decoded from them, so "the same object" means "nothing to redo".
 */
public final class Blob {
    private static final int HASHING_BYTES = 64 << 10;

    private final String path;
    private final String hash;
    private final ByteBuffer packed;
    private final int size;
    private final boolean deflated;
    private final Map<Class<?>, Object> decoded = new HashMap<>();

    Blob(String path, String hash, ByteBuffer packed, int size, boolean deflated) {
        this.path = path;
        this.hash = hash;
        this.packed = packed;
        this.size = size;
        this.deflated = deflated;
    }

    public String path() {
        return path;
    }

    /** Its SHA-256 in hex. */
    public String hash() {
        return hash;
    }

    public int size() {
        return size;
    }

    /** Decodes the bytes anew. A failure names this entry. */
    public <T> T read(Function<ByteBuffer, T> decoder) {
        return BundleException.blaming(path, () -> {
            ByteBuffer bytes = deflated ? Inflation.whole(packed, size, true) : packed.duplicate();
            return decoder.apply(bytes.order(ByteOrder.LITTLE_ENDIAN));
        });
    }

    /** Decodes the bytes once. The decoder must depend on nothing else. */
    public synchronized <T> T as(Class<T> type, Function<ByteBuffer, T> decoder) {
        return type.cast(decoded.computeIfAbsent(type, absent -> read(decoder)));
    }

    void verify() {
        MessageDigest digest = sha256();
        if (deflated) {
            Inflation.stream(
                    packed, size, true, ByteBuffer.allocate(Math.min(size, HASHING_BYTES) + 1), digest::update);
        } else {
            digest.update(packed.duplicate());
        }
        String found = HexFormat.of().formatHex(digest.digest());
        Fault.HASH_MISMATCH.unless(found.equals(hash), "its SHA-256 is not the one in the manifest");
    }

    /** The first eight bytes of the SHA-256 of some bytes, as sections have. */
    public static long shortHash(ByteBuffer bytes) {
        MessageDigest digest = sha256();
        digest.update(bytes.duplicate());
        return ByteBuffer.wrap(digest.digest()).getLong();
    }

    static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }
}

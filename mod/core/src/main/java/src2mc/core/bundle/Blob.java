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
    /** Whether only its packed bytes are verified so far. */
    private volatile boolean isTrusted;

    private volatile boolean isFalse;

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
            if (isTrusted) {
                check(hex(bytes));
                isTrusted = false;
            }
            return decoder.apply(bytes.order(ByteOrder.LITTLE_ENDIAN));
        });
    }

    /** Decodes the bytes once. The decoder must depend on nothing else. */
    public synchronized <T> T as(Class<T> type, Function<ByteBuffer, T> decoder) {
        return type.cast(decoded.computeIfAbsent(type, absent -> read(decoder)));
    }

    /** Whether it can stand for an entry with this hash. */
    boolean has(String wanted) {
        return hash.equals(wanted) && !isFalse;
    }

    /** Inflating takes longer than hashing, so packed bytes that match their own hash are left until they are read. */
    void verify(String packedHash) {
        if (!deflated) {
            check(hex(packed));
        } else if (packedHash != null && packedHash.equals(hex(packed))) {
            isTrusted = true;
        } else {
            MessageDigest digest = sha256();
            Inflation.stream(
                    packed, size, true, ByteBuffer.allocate(Math.min(size, HASHING_BYTES) + 1), digest::update);
            check(HexFormat.of().formatHex(digest.digest()));
        }
    }

    private void check(String found) {
        isFalse = !found.equals(hash);
        Fault.HASH_MISMATCH.unless(!isFalse, "its SHA-256 is not the one in the manifest");
    }

    static String hex(ByteBuffer bytes) {
        return HexFormat.of().formatHex(digest(bytes));
    }

    private static byte[] digest(ByteBuffer bytes) {
        MessageDigest digest = sha256();
        digest.update(bytes.duplicate());
        return digest.digest();
    }

    /** The first eight bytes of the SHA-256 of some bytes, as sections have. */
    public static long shortHash(ByteBuffer bytes) {
        return ByteBuffer.wrap(digest(bytes)).getLong();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java has SHA-256", impossible);
        }
    }
}

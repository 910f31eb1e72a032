package src2mc.core.bundle;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Unpacks deflate streams that must come to exactly a stated size. */
public final class Inflation {
    /** The most that deflate can expand, so a larger claim is refused before anything is allocated. */
    private static final int BEST_RATIO = 1032;

    private Inflation() {}

    /** {@code bare} streams have no zlib header. */
    public static ByteBuffer whole(ByteBuffer packed, int size, boolean bare) {
        Fault.LIMIT_EXCEEDED.unless(size / BEST_RATIO <= packed.remaining(), "it claims more than its bytes can hold");
        ByteBuffer bytes = ByteBuffer.allocate(size + 1).order(ByteOrder.LITTLE_ENDIAN);
        stream(packed, size, bare, bytes, null);
        return bytes.flip();
    }

    /** Hands {@code window} to the sink each time that it is filled. Without a sink, it must hold everything. */
    static void stream(ByteBuffer packed, int size, boolean bare, ByteBuffer window, Consumer<ByteBuffer> sink) {
        Inflater inflater = new Inflater(bare);
        try {
            inflater.setInput(packed.duplicate());
            while (!inflater.finished()) {
                boolean progressed = inflater.inflate(window) > 0 || inflater.finished();
                Fault.LIMIT_EXCEEDED.unless(inflater.getBytesWritten() <= size, "it unpacks to more than it claims");
                Fault.CORRUPT_TABLE.unless(progressed, "its packed bytes are cut short");
                if (sink != null) {
                    sink.accept(window.flip());
                    window.clear();
                }
            }
            Fault.CORRUPT_TABLE.unless(inflater.getBytesWritten() == size, "it unpacks to less than it claims");
        } catch (DataFormatException damaged) {
            throw Fault.CORRUPT_TABLE.because("its packed bytes are damaged");
        } finally {
            inflater.end();
        }
    }
}

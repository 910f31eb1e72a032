package src2mc.core.net;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Writes what {@link Codec} reads. A map's every step goes through it, so each record's accessors are joined into one
 * method handle, which the JVM compiles as if it were written by hand.
 */
final class Encoder {
    private static final int MOST_TEXT = 16_000;
    private static final MethodType WRITER = MethodType.methodType(void.class, Encoder.class, Object.class);
    private static final ClassValue<MethodHandle> WRITERS = new ClassValue<>() {
        @Override
        protected MethodHandle computeValue(Class<?> type) {
            try {
                return writerOf(type).asType(WRITER);
            } catch (ReflectiveOperationException hidden) {
                throw new IllegalStateException(type + " is not public", hidden);
            }
        }
    };

    private final List<Class<? extends Record>> listed;
    private ByteBuffer bytes = ByteBuffer.allocate(512);

    Encoder(List<Class<? extends Record>> listed) {
        this.listed = listed;
    }

    byte[] encode(int version, Message message) {
        room(1).put((byte) version);
        put(message);
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    private static MethodHandle writerOf(Type type) throws ReflectiveOperationException {
        if (type instanceof ParameterizedType list) {
            MethodHandle element = writerOf(list.getActualTypeArguments()[0]).asType(WRITER);
            return MethodHandles.insertArguments(putting(MethodHandle.class, List.class), 1, element);
        }
        Class<?> plain = (Class<?>) type;
        if (plain.isRecord()) {
            return recordWriter(plain);
        }
        Class<?> unboxed = MethodType.methodType(plain).unwrap().returnType();
        return putting(plain.isInterface() ? Object.class : plain.isEnum() ? Enum.class : unboxed);
    }

    private static MethodHandle recordWriter(Class<?> type) throws ReflectiveOperationException {
        MethodHandle whole = MethodHandles.empty(MethodType.methodType(void.class, Encoder.class, type));
        for (RecordComponent component : List.of(type.getRecordComponents()).reversed()) {
            MethodHandle accessor = MethodHandles.publicLookup().unreflect(component.getAccessor());
            MethodHandle writer = writerOf(component.getGenericType())
                    .asType(MethodType.methodType(void.class, Encoder.class, component.getType()));
            whole = MethodHandles.foldArguments(whole, MethodHandles.filterArguments(writer, 1, accessor));
        }
        return whole;
    }

    private static MethodHandle putting(Class<?>... parameters) throws ReflectiveOperationException {
        return MethodHandles.lookup().findVirtual(Encoder.class, "put", MethodType.methodType(void.class, parameters));
    }

    private void put(int number) {
        room(Integer.BYTES).putInt(number);
    }

    private void put(long number) {
        room(Long.BYTES).putLong(number);
    }

    private void put(float number) {
        room(Float.BYTES).putFloat(Float.isFinite(number) ? number : 0);
    }

    private void put(double number) {
        room(Double.BYTES).putDouble(Double.isFinite(number) ? number : 0);
    }

    private void put(boolean flag) {
        room(1).put((byte) (flag ? 1 : 0));
    }

    private void put(Enum<?> choice) {
        room(1).put((byte) choice.ordinal());
    }

    private void put(String text) {
        byte[] encoded = text.substring(0, Math.min(text.length(), MOST_TEXT)).getBytes(StandardCharsets.UTF_8);
        room(Short.BYTES + encoded.length).putShort((short) encoded.length).put(encoded);
    }

    private void put(MethodHandle elementWriter, List<?> list) {
        put(list.size());
        for (Object element : list) {
            write(elementWriter, element);
        }
    }

    /** One of the listed records, after its number. */
    private void put(Object record) {
        room(1).put((byte) Objects.checkIndex(listed.indexOf(record.getClass()), listed.size()));
        write(WRITERS.get(record.getClass()), record);
    }

    private void write(MethodHandle writer, Object value) {
        try {
            writer.invokeExact(this, value);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private ByteBuffer room(int count) {
        if (bytes.remaining() < count) {
            bytes = ByteBuffer.allocate(2 * bytes.capacity() + count).put(bytes.flip());
        }
        return bytes;
    }
}

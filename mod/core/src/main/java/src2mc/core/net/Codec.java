package src2mc.core.net;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Writes and reads public records of ints, longs, floats, doubles, booleans, text, enums, lists and other records, and
 * never null. Where an interface is declared, a number says which of the listed records follows.
 */
final class Codec {
    private static final int MOST_TEXT = 16_000;

    private record Shape(Constructor<?> constructor, RecordComponent[] components) {}

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            RecordComponent[] components = type.getRecordComponents();
            try {
                Class<?>[] types =
                        Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new);
                return new Shape(type.getConstructor(types), components);
            } catch (NoSuchMethodException hidden) {
                throw new IllegalStateException(type + " is not public", hidden);
            }
        }
    };

    private final List<Class<? extends Record>> listed;

    Codec(List<Class<? extends Record>> listed) {
        this.listed = List.copyOf(listed);
    }

    void write(DataOutputStream out, Type type, Object value) throws IOException {
        switch (value) {
            case Integer number -> out.writeInt(number);
            case Long number -> out.writeLong(number);
            case Float number -> out.writeFloat(Float.isFinite(number) ? number : 0);
            case Double number -> out.writeDouble(Double.isFinite(number) ? number : 0);
            case Boolean flag -> out.writeBoolean(flag);
            case String text -> out.writeUTF(text.substring(0, Math.min(text.length(), MOST_TEXT)));
            case Enum<?> choice -> out.writeByte(choice.ordinal());
            case List<?> list -> {
                out.writeInt(list.size());
                for (Object element : list) {
                    write(out, elementType(type), element);
                }
            }
            default -> writeRecord(out, (Class<?>) type, value);
        }
    }

    private void writeRecord(DataOutputStream out, Class<?> declared, Object value) throws IOException {
        if (declared.isInterface()) {
            out.writeByte(Objects.checkIndex(listed.indexOf(value.getClass()), listed.size()));
        }
        for (RecordComponent component : SHAPES.get(value.getClass()).components) {
            try {
                write(out, component.getGenericType(), component.getAccessor().invoke(value));
            } catch (ReflectiveOperationException hidden) {
                throw new IllegalStateException(hidden);
            }
        }
    }

    Object read(DataInputStream in, Type type) throws IOException {
        if (!(type instanceof Class<?> plain)) {
            int count = in.readInt();
            require(count >= 0 && count <= in.available(), "a list is longer than the message");
            List<Object> list = new ArrayList<>();
            while (list.size() < count) {
                list.add(read(in, elementType(type)));
            }
            return List.copyOf(list);
        }
        return switch (plain.getName()) {
            case "int", "java.lang.Integer" -> in.readInt();
            case "long" -> in.readLong();
            case "float", "java.lang.Float" -> (float) finite(in.readFloat());
            case "double" -> finite(in.readDouble());
            case "boolean" -> in.readBoolean();
            case "java.lang.String" -> in.readUTF();
            default -> plain.isEnum() ? choose(in, List.of(plain.getEnumConstants())) : readRecord(in, plain);
        };
    }

    private Object readRecord(DataInputStream in, Class<?> declared) throws IOException {
        Class<?> type = declared.isInterface() ? choose(in, listed) : declared;
        require(declared.isAssignableFrom(type), "a record is out of place");
        Shape shape = SHAPES.get(type);
        Object[] values = new Object[shape.components.length];
        for (int at = 0; at < values.length; at++) {
            values[at] = read(in, shape.components[at].getGenericType());
        }
        try {
            return shape.constructor.newInstance(values);
        } catch (ReflectiveOperationException refused) {
            throw new IOException("a record's values do not fit together", refused);
        }
    }

    private static <T> T choose(DataInputStream in, List<T> choices) throws IOException {
        int index = in.readUnsignedByte();
        require(index < choices.size(), "it names an unknown kind");
        return choices.get(index);
    }

    private static double finite(double number) throws IOException {
        require(Double.isFinite(number), "a number is not finite");
        return number;
    }

    private static Type elementType(Type list) {
        return ((ParameterizedType) list).getActualTypeArguments()[0];
    }

    private static void require(boolean holds, String otherwise) throws IOException {
        if (!holds) {
            throw new IOException(otherwise);
        }
    }
}

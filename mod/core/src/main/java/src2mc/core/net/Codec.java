package src2mc.core.net;

import java.io.DataInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Reads public records of ints, longs, floats, doubles, booleans, text, enums, lists and other records, and
 * never null. Where an interface is declared, a number says which of the listed records follows.
 */
final class Codec {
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
            case "java.lang.String" -> text(in);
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

    private static String text(DataInputStream in) throws IOException {
        int length = in.readUnsignedShort();
        require(length <= in.available(), "it is cut short");
        return new String(in.readNBytes(length), StandardCharsets.UTF_8);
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

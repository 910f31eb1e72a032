package src2mc.core.bundle;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import src2mc.core.space.Cell;

/** Reads the JSON tables into records, whose constructors check them. */
public final class Json {
    private static final int VERSION = 1;
    private static final Gson GSON = new GsonBuilder()
            .setFieldNamingPolicy(FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES)
            .registerTypeAdapter(float.class, new FiniteFloats())
            .registerTypeAdapter(Float.class, new FiniteFloats().nullSafe())
            .registerTypeAdapter(Cell.class, new Cells().nullSafe())
            .create();

    private Json() {}

    /** The decoder of a table of version 1. */
    public static <T> Function<ByteBuffer, T> table(Class<T> type) {
        return bytes -> parseVersioned(bytes, "version", type);
    }

    /** Checks that a vector has as many numbers as it should. */
    public static void requireLength(int length, float[]... vectors) {
        for (float[] vector : vectors) {
            Fault.CORRUPT_TABLE.unless(vector.length == length, "a vector has too many or too few numbers");
        }
    }

    /** For lists that are left out when they are empty. */
    public static <T> List<T> orEmpty(List<T> list) {
        return list == null ? List.of() : List.copyOf(list);
    }

    /** For objects that are left out when they are empty. */
    public static <T> Map<String, T> orEmpty(Map<String, T> map) {
        return map == null ? Map.of() : Map.copyOf(map);
    }

    /** The version is read first, since a table of another version may not parse as this one. */
    static <T> T parseVersioned(ByteBuffer bytes, String field, Class<T> type) {
        byte[] text = new byte[bytes.remaining()];
        bytes.get(text);
        try {
            JsonReader head = reader(text);
            head.beginObject();
            while (!head.nextName().equals(field)) {
                head.skipValue();
            }
            long version = head.nextLong();
            Fault.UNSUPPORTED_VERSION.unless(version == VERSION, "it has version " + version + ", and not " + VERSION);
            return GSON.getAdapter(type).read(reader(text));
        } catch (IOException malformed) {
            throw Fault.CORRUPT_TABLE.because("bad JSON: " + malformed.getMessage());
        }
    }

    private static JsonReader reader(byte[] text) {
        return new JsonReader(new InputStreamReader(new ByteArrayInputStream(text), StandardCharsets.UTF_8));
    }

    private abstract static class ReadOnly<T> extends TypeAdapter<T> {
        @Override
        public void write(JsonWriter out, T value) {
            throw new UnsupportedOperationException("the mod writes no table");
        }
    }

    private static final class FiniteFloats extends ReadOnly<Float> {
        @Override
        public Float read(JsonReader in) throws IOException {
            return Wire.finite((float) in.nextDouble());
        }
    }

    private static final class Cells extends ReadOnly<Cell> {
        @Override
        public Cell read(JsonReader in) throws IOException {
            in.beginArray();
            Cell cell = Wire.inSpace(new Cell(in.nextInt(), in.nextInt(), in.nextInt()));
            in.endArray();
            return cell;
        }
    }
}

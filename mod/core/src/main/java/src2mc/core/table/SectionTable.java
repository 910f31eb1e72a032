package src2mc.core.table;

import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import src2mc.core.bundle.BundleException;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Inflation;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Section;

/** A table whose sections are read one at a time. Nothing that it decodes is kept. */
public final class SectionTable<T> {
    private static final int ROW_BYTES = 32;
    private static final int MOST_SECTION_BYTES = 64 << 20;
    private static final long MOST_BYTES = 2L << 30;

    private record Row(ByteBuffer packed, int size, long hash) {}

    private final String path;
    private final String magic;
    private final Function<Wire, T> decoder;
    private final Map<Section, Row> rows = new LinkedHashMap<>();

    /** {@code path} is the entry to blame for a damaged section. */
    public SectionTable(String path, ByteBuffer bytes, String magic, Function<Wire, T> decoder) {
        this.path = path;
        this.magic = magic;
        this.decoder = decoder;
        Wire wire = Wire.table(bytes, magic);
        long total = 0;
        Section last = null;
        for (int left = wire.count(ROW_BYTES); left > 0; left--) {
            Section section = wire.section();
            Fault.CORRUPT_TABLE.unless(last == null || last.compareTo(section) < 0, "its sections are out of order");
            last = section;
            Row row = new Row(bytes.slice(bytes.position() + wire.i32(), wire.i32()), wire.i32(), wire.i64());
            total += row.size;
            boolean fits = row.size >= 0 && row.size <= MOST_SECTION_BYTES && total <= MOST_BYTES;
            Fault.LIMIT_EXCEEDED.unless(fits, "its sections unpack to too much");
            rows.put(section, row);
        }
    }

    String magic() {
        return magic;
    }

    /** In rising order. */
    public Set<Section> sections() {
        return Collections.unmodifiableSet(rows.keySet());
    }

    /** Equal in two builds if the section is unchanged. It is 0 for a section that is absent. */
    public long hash(Section section) {
        Row row = rows.get(section);
        return row == null ? 0 : row.hash;
    }

    public Optional<T> read(Section section) {
        return Optional.ofNullable(rows.get(section))
                .map(row -> BundleException.blaming(path, () -> {
                    Wire wire = new Wire(Inflation.whole(row.packed, row.size, true));
                    return wire.finish(decoder.apply(wire));
                }));
    }

    /** A damaged section is logged and taken for absent, since it must not stop the game in the middle of a step. */
    public Optional<T> readIfIntact(Section section) {
        try {
            return read(section);
        } catch (BundleException damaged) {
            System.getLogger("src2mc").log(System.Logger.Level.WARNING, damaged.getMessage());
            return Optional.empty();
        }
    }
}

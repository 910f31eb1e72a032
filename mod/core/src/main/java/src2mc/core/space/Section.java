package src2mc.core.space;

import java.util.Comparator;
import java.util.List;

/** A cube of 16 cells a side. */
public record Section(int x, int y, int z) implements Comparable<Section> {
    public static final int SIDE = 16;
    public static final int CELLS = SIDE * SIDE * SIDE;

    private static final Comparator<Section> ORDER =
            Comparator.comparingInt(Section::x).thenComparingInt(Section::y).thenComparingInt(Section::z);

    public Cell origin() {
        return cell(0);
    }

    /** The inverse of {@link Cell#index}. */
    public Cell cell(int index) {
        return new Cell(x << 4 | index & 15, y << 4 | index >> 8, z << 4 | index >> 4 & 15);
    }

    public Bounds bounds() {
        return new Bounds(origin(), cell(CELLS - 1));
    }

    /** This and the six that share a face with it: all whose fragments its blocks can own. */
    public List<Section> withNeighbours() {
        return List.of(
                this,
                new Section(x - 1, y, z),
                new Section(x + 1, y, z),
                new Section(x, y - 1, z),
                new Section(x, y + 1, z),
                new Section(x, y, z - 1),
                new Section(x, y, z + 1));
    }

    @Override
    public int compareTo(Section other) {
        return ORDER.compare(this, other);
    }

    /** A record's own hash puts the sections of a map in very few buckets. */
    @Override
    public int hashCode() {
        return x * 73_856_093 ^ y * 19_349_663 ^ z * 83_492_791;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Section that && x == that.x && y == that.y && z == that.z;
    }
}

package src2mc.core.table;

import java.util.BitSet;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Section;

/** Which cells of one section hold which block, by cell index. */
public record Cells(BitSet surfaces, BitSet carriers, BitSet roots) {
    public static final String MAGIC = "S2CE";

    public static Cells decode(Wire wire) {
        Cells cells = new Cells(mask(wire), mask(wire), mask(wire));
        boolean overlaps = cells.surfaces.intersects(cells.carriers)
                || cells.surfaces.intersects(cells.roots)
                || cells.carriers.intersects(cells.roots);
        Fault.CORRUPT_TABLE.unless(!overlaps, "a cell holds two blocks");
        return cells;
    }

    /** One bit for each cell of a section. */
    public static BitSet mask(Wire wire) {
        return BitSet.valueOf(wire.slice(Section.CELLS / Byte.SIZE));
    }
}

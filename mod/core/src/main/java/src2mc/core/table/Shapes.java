package src2mc.core.table;

import java.util.Arrays;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Section;

/**
 * The collision of one section.
 *
 * @param cells the indices of the cells that collide, rising
 * @param shapes each one's shape
 */
public record Shapes(int[] cells, Shape[] shapes) {
    public static final String MAGIC = "S2CO";

    public static Shapes decode(Wire wire) {
        Shape[] distinct = new Shape[wire.count(1)];
        int count = wire.count(2);
        int[] sizes = wire.varints(distinct.length);
        Arrays.setAll(distinct, shape -> Shape.decode(wire, sizes[shape]));
        int[] cells = wire.indices(count, Section.CELLS, "cell");
        int[] picks = wire.indices(count, distinct.length, "shape");
        Shape[] shapes = new Shape[count];
        for (int at = 0; at < count; at++) {
            Fault.CORRUPT_TABLE.unless(at == 0 || cells[at - 1] < cells[at], "its cells are out of order");
            shapes[at] = distinct[picks[at]];
        }
        return new Shapes(cells, shapes);
    }

    public Shape at(int index) {
        int at = Arrays.binarySearch(cells, index);
        return at < 0 ? Shape.EMPTY : shapes[at];
    }
}

package src2mc.viewer.game;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** Minecraft's block light: it loses a level with each cell, and goes around opaque blocks. */
final class Lamps {
    private static final byte BRIGHTEST = 15;

    private Map<Section, byte[]> levels = Map.of();

    /** See {@link src2mc.render.BlockLight#read}. */
    boolean read(int x, int y, int z, byte[] into) {
        byte[] section = levels.isEmpty() ? null : levels.get(new Section(x, y, z));
        if (section != null) {
            System.arraycopy(section, 0, into, 0, section.length);
        }
        return section != null;
    }

    void relight(Collection<Cell> lamps, Predicate<Cell> isOpaque) {
        levels = new HashMap<>();
        Deque<Cell> front = new ArrayDeque<>(lamps);
        lamps.forEach(lamp -> section(lamp)[lamp.index()] = BRIGHTEST);
        while (!front.isEmpty()) {
            Cell cell = front.remove();
            byte next = (byte) (section(cell)[cell.index()] - 1);
            for (int axis = 0; axis < 3; axis++) {
                for (Cell near : List.of(Aim.neighbour(cell, axis, -1), Aim.neighbour(cell, axis, 1))) {
                    if (section(near)[near.index()] < next && !isOpaque.test(near)) {
                        section(near)[near.index()] = next;
                        front.add(near);
                    }
                }
            }
        }
    }

    private byte[] section(Cell cell) {
        return levels.computeIfAbsent(cell.section(), absent -> new byte[Section.CELLS]);
    }
}

package src2mc.core.rig;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import src2mc.core.space.Cell;

/**
 * The blocks of a rig: a body's cells, and empty ones that join them, since an engine splits off what does not touch.
 *
 * @param first the body's cell that becomes cell zero
 * @param blocks from {@code first}, each beside one before it, so that it is in one piece while it is built
 */
record Scaffold(Cell first, List<Cell> blocks) {
    static final int MOST_BLOCKS = 16_384;
    /** From the first block, along each axis. An engine keeps that one at y = 128, in a world that may end at 255. */
    static final Cell REACH = new Cell(512, 126, 512);

    private static final List<Cell> SIDES = List.of(
            new Cell(1, 0, 0),
            new Cell(-1, 0, 0),
            new Cell(0, 1, 0),
            new Cell(0, -1, 0),
            new Cell(0, 0, 1),
            new Cell(0, 0, -1));

    /** Nothing if it is too large. There is at least one cell. */
    static Optional<Scaffold> of(Set<Cell> cells) {
        if (cells.size() > MOST_BLOCKS) {
            return Optional.empty();
        }
        List<Cell> sorted = cells.stream()
                .sorted(Comparator.comparingInt(Cell::y)
                        .thenComparingInt(Cell::z)
                        .thenComparingInt(Cell::x))
                .toList();
        Cell first = sorted.get(sorted.size() / 2);
        Set<Cell> laid = new LinkedHashSet<>();
        flood(first, cells, laid);
        for (Cell cell : sorted) {
            if (!isInReach(cell.minus(first))) {
                return Optional.empty();
            }
            path(cell, first, laid).forEach(step -> flood(step, cells, laid));
            if (laid.size() > MOST_BLOCKS) {
                return Optional.empty();
            }
        }
        return Optional.of(
                new Scaffold(first, laid.stream().map(cell -> cell.minus(first)).toList()));
    }

    private static boolean isInReach(Cell offset) {
        return Math.abs(offset.x()) <= REACH.x()
                && Math.abs(offset.y()) <= REACH.y()
                && Math.abs(offset.z()) <= REACH.z();
    }

    /** From beside what is laid to a cell, on that cell's way to the first. */
    private static Deque<Cell> path(Cell cell, Cell first, Set<Cell> laid) {
        Deque<Cell> path = new ArrayDeque<>();
        for (Cell at = cell; !laid.contains(at); at = nearer(at, first)) {
            path.addFirst(at);
        }
        return path;
    }

    private static Cell nearer(Cell from, Cell to) {
        Cell way = to.minus(from);
        if (way.x() != 0) {
            return from.plus(Integer.signum(way.x()), 0, 0);
        }
        return way.z() != 0 ? from.plus(0, 0, Integer.signum(way.z())) : from.plus(0, Integer.signum(way.y()), 0);
    }

    private static void flood(Cell start, Set<Cell> cells, Set<Cell> laid) {
        laid.add(start);
        Deque<Cell> edge = new ArrayDeque<>(List.of(start));
        while (!edge.isEmpty()) {
            Cell from = edge.remove();
            for (Cell side : SIDES) {
                Cell next = from.plus(side);
                if (cells.contains(next) && laid.add(next)) {
                    edge.add(next);
                }
            }
        }
    }
}

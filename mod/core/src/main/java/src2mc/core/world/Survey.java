package src2mc.core.world;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/**
 * Finds what a paste really put in the world, which may be an older build of its map, and makes that the placement's
 * ledger. It spreads from section to section for as long as it finds blocks that no other placement has laid.
 */
final class Survey implements Job {
    /** Looking at a cell costs much less than laying it. */
    private static final int SECTION_COST = Section.CELLS / 8;

    private final Plot plot;
    private final Placement placement;
    private final Ledger ledger;
    private final Set<Section> reached = new HashSet<>();
    private final Deque<Section> pending = new ArrayDeque<>();

    /** {@code expected} is what the map would have laid, if it is loaded. */
    Survey(Plot plot, int id, Blueprint expected) {
        this.plot = plot;
        placement = plot.placement(id);
        ledger = plot.ledger(id);
        ledger.anchor.section().withNeighbours().forEach(this::reach);
        Stream.of(ledger.layers, expected.layers())
                .flatMap(layers -> layers.keySet().stream())
                .sorted()
                .forEach(this::reach);
    }

    private void reach(Section section) {
        if (reached.add(section)) {
            pending.add(section);
        }
    }

    @Override
    public boolean isDone() {
        return pending.isEmpty();
    }

    @Override
    public int percent() {
        return 100 - 100 * pending.size() / reached.size();
    }

    @Override
    public int step() {
        Section section = pending.remove();
        Layer found = Layer.blank();
        for (int index = 0; index < Section.CELLS; index++) {
            Cell local = section.cell(index);
            Block block = pastedAt(local.plus(placement.origin()));
            found.add(index, block);
            ledger.roots.compute(local, (key, old) -> block == Block.ROOT ? Marker.UNKNOWN_PROP : null);
            if (block == Block.ROOT) {
                plot.mark(placement, local, Marker.UNKNOWN_PROP);
            }
        }
        ledger.put(section, found);
        if (!found.equals(Layer.EMPTY)) {
            section.withNeighbours().forEach(this::reach);
        }
        return SECTION_COST;
    }

    private Block pastedAt(Cell cell) {
        Block block = Fit.holds(plot.world(), cell) ? plot.world().block(cell) : Block.NONE;
        return block.isOurs() && Overlap.laidByOthers(plot, placement.id(), cell) != block ? block : Block.NONE;
    }
}

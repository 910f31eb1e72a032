package src2mc.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import src2mc.core.library.Generation;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.table.Cells;
import src2mc.core.table.MapData;
import src2mc.core.world.Block;
import src2mc.core.world.Index;
import src2mc.core.world.Marker;
import src2mc.core.world.Plot;
import src2mc.core.world.Refusal;
import src2mc.core.world.World;

/** A world in a hash table, with one client. Like the game, it tells its plot of every change. */
final class FakeWorld implements World {
    final Map<Cell, Block> blocks = new HashMap<>();
    final Map<Cell, Marker> markers = new HashMap<>();
    final Set<Cell> placeholders = new HashSet<>();
    final List<String> reports = new ArrayList<>();
    Plot plot = new Plot(this);
    Index client = Index.EMPTY;
    int highest = 319;
    int sets;

    @Override
    public int lowestY() {
        return -64;
    }

    @Override
    public int highestY() {
        return highest;
    }

    @Override
    public Block block(Cell cell) {
        return blocks.getOrDefault(cell, Block.NONE);
    }

    @Override
    public void set(Cell cell, Block block) {
        Block old = block(cell);
        if (old == block) {
            return;
        }
        blocks.compute(cell, (key, before) -> block == Block.NONE ? null : block);
        markers.remove(cell);
        placeholders.remove(cell);
        sets++;
        if (old.isOurs() || block.isOurs()) {
            plot.blockChanged(cell);
        }
    }

    @Override
    public void mark(Cell cell, Marker marker, boolean placeholder) {
        markers.put(cell, marker);
        placeholders.remove(cell);
        if (placeholder) {
            placeholders.add(cell);
        }
    }

    @Override
    public void broadcast(byte[] message) {
        client = client.apply(message);
    }

    @Override
    public void report(String line) {
        reports.add(line);
    }

    /** Ticks until nothing is left to do, and returns how often. */
    int settle() {
        int ticks = 0;
        for (; plot.isBusy(); ticks++) {
            plot.tick(500);
        }
        assertEquals(plot.scenery().index(), client);
        return ticks;
    }

    void restart(Generation generation) throws Refusal {
        plot = Plot.load(this, plot.save());
        client = Index.EMPTY;
        plot.scenery().index().snapshot().forEach(this::broadcast);
        plot.use(generation, true);
    }

    /** Pastes the schematic of {@code map} under a name, with the air around its blocks. */
    void paste(MapData map, MapName name, Cell origin) {
        for (Section section : map.cells().sections()) {
            Cells cells = map.cells().read(section).orElseThrow();
            for (int index = 0; index < Section.CELLS; index++) {
                Block other = cells.carriers().get(index)
                        ? Block.CARRIER
                        : cells.roots().get(index) ? Block.ROOT : Block.NONE;
                set(section.cell(index).plus(origin), cells.surfaces().get(index) ? Block.SURFACE : other);
            }
        }
        Cell anchor = map.info().anchor();
        set(anchor.plus(origin), Block.ANCHOR);
        plot.markerSeen(anchor.plus(origin), new Marker(name, anchor, "", true));
    }

    /** As when every chunk loads again. */
    void seeMarkers() {
        Map.copyOf(markers).forEach(plot::markerSeen);
    }

    List<Cell> cellsOf(Block block) {
        return blocks.keySet().stream()
                .filter(cell -> blocks.get(cell) == block)
                .sorted(Comparator.comparing(Cell::toString))
                .toList();
    }
}

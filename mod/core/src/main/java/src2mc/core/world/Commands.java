package src2mc.core.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import src2mc.core.bundle.BundleException;
import src2mc.core.library.Generation;
import src2mc.core.library.MapName;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;
import src2mc.core.table.Shape;

/** What {@code /src2mc} does in one world. Each returns the lines of its answer. */
public final class Commands {
    /** Cells between the maps of a chain. */
    private static final int CHAIN_GAP = 32;

    private interface Action {
        String apply(Placement placement) throws Refusal;
    }

    private final Plot plot;

    public Commands(Plot plot) {
        this.plot = plot;
    }

    public List<String> list() {
        Generation generation = plot.scenery().generation();
        List<String> lines = new ArrayList<>();
        generation.maps().forEach((name, map) -> {
            Cell size = map.info().bounds() == null
                    ? Cell.ZERO
                    : map.info().bounds().size();
            lines.add("%s: %d x %d x %d blocks".formatted(name, size.x(), size.y(), size.z()));
        });
        if (lines.isEmpty()) {
            lines.add("No maps are loaded. `src2mcc build --install <this instance>` puts a bundle in src2mc/.");
        }
        lines.addAll(generation.problems());
        return lines;
    }

    /** {@code map} is a map's name, or {@code campaign/map}. */
    public List<String> place(String map, Cell origin) throws Refusal {
        return List.of(placing(plot.place(resolve(map), origin)));
    }

    /** Places a map, and along +x every map that its level changes lead to. It places all of them or none. */
    public List<String> placeChain(String map, Cell origin) throws Refusal {
        Map<MapName, Cell> origins = new LinkedHashMap<>();
        Integer free = null;
        for (MapName name : chain(resolve(map))) {
            Bounds extent = plot.extent(name);
            Cell at = free == null ? origin : new Cell(free - extent.min().x(), origin.y(), origin.z());
            plot.placeable(name, at);
            origins.put(name, at);
            free = at.x() + extent.max().x() + 1 + CHAIN_GAP;
        }
        List<String> lines = new ArrayList<>();
        for (Map.Entry<MapName, Cell> next : origins.entrySet()) {
            lines.add(placing(plot.place(next.getKey(), next.getValue())));
        }
        return lines;
    }

    /** Without an ID, every placement here. */
    public List<String> update(OptionalInt id) throws Refusal {
        return each(id, placement -> {
            int sections = plot.update(placement.id());
            return sections == 0
                    ? placement + " is up to date"
                    : "Updating " + placement + "; sections to change: " + sections;
        });
    }

    /** Without an ID, every placement here. */
    public List<String> reconcile(OptionalInt id) throws Refusal {
        return each(id, placement -> {
            plot.reconcile(placement.id());
            return "Reconciling " + placement;
        });
    }

    public List<String> remove(int id) throws Refusal {
        plot.remove(id);
        return List.of("Removing " + plot.placement(id));
    }

    public List<String> status() {
        Generation generation = plot.scenery().generation();
        List<Placement> placements = plot.scenery().index().placements();
        List<String> lines = new ArrayList<>();
        lines.add("Generation %d; maps loaded: %d; placed here: %d"
                .formatted(generation.number(), generation.maps().size(), placements.size()));
        for (Placement placement : placements) {
            OptionalInt progress = plot.progress(placement.id());
            int broken = placement.broken().values().stream()
                    .mapToInt(BitSet::cardinality)
                    .sum();
            String state = generation.map(placement.map()).isEmpty()
                    ? "a placeholder until its bundle is installed"
                    : "blocks broken: " + broken + "; props removed: "
                            + placement.removedProps().size();
            lines.add(placement + ": " + (progress.isPresent() ? progress.getAsInt() + "% laid" : state));
        }
        lines.addAll(generation.problems());
        return lines;
    }

    /** Describes the block in a cell and its shape. */
    public List<String> collision(Cell cell) {
        Block block = plot.world().block(cell);
        List<String> lines = new ArrayList<>(List.of(cell + ": " + block.name().toLowerCase(Locale.ROOT)));
        if (!block.isOurs()) {
            return lines;
        }
        Shape shape = plot.scenery().collision(cell, block);
        for (int box = 0; box < shape.count(); box++) {
            lines.add("  box from %d %d %d to %d %d %d sixteenths"
                    .formatted(
                            shape.min(box, 0),
                            shape.min(box, 1),
                            shape.min(box, 2),
                            shape.max(box, 0),
                            shape.max(box, 1),
                            shape.max(box, 2)));
        }
        if (plot.scenery().isLadder(cell)) {
            lines.add("  a ladder");
        }
        if (plot.scenery().liquidHeight(cell) > 0) {
            lines.add("  liquid up to " + plot.scenery().liquidHeight(cell) + " sixteenths");
        }
        return lines;
    }

    /** Switches between the exact shapes and whole cubes, until the server stops. */
    public List<String> fullCubes(boolean areFull) {
        plot.setFullCubes(areFull);
        return List.of("Map blocks here collide as " + (areFull ? "full cubes" : "their exact shapes"));
    }

    private String placing(Placement placement) {
        float[] start = plot.scenery()
                .generation()
                .maps()
                .get(placement.map())
                .info()
                .start()
                .position();
        return "Placing " + placement + "; its start is at "
                + Cell.at(start[0], start[1], start[2]).plus(placement.origin());
    }

    private List<String> each(OptionalInt id, Action action) throws Refusal {
        if (id.isPresent()) {
            return List.of(action.apply(plot.known(id.getAsInt())));
        }
        List<String> lines = new ArrayList<>();
        for (Placement placement : plot.scenery().index().placements()) {
            try {
                lines.add(action.apply(placement));
            } catch (Refusal refusal) {
                lines.add(placement + ": " + refusal.getMessage());
            }
        }
        return lines.isEmpty() ? List.of("No map is placed here.") : lines;
    }

    private MapName resolve(String map) throws Refusal {
        List<MapName> matches = plot.scenery().generation().matching(map);
        if (matches.size() > 1) {
            throw new Refusal("ambiguous_map", "several campaigns have " + map + "; choose one of " + matches);
        }
        if (matches.isEmpty()) {
            throw new Refusal("no_such_map", "no bundle has " + map + "; `list` shows the maps");
        }
        return matches.getFirst();
    }

    private List<MapName> chain(MapName first) throws Refusal {
        Map<MapName, MapData> maps = plot.scenery().generation().maps();
        List<MapName> chain = new ArrayList<>(List.of(first));
        try {
            for (int at = 0; at < chain.size(); at++) {
                for (Entities.Entity entity : maps.get(chain.get(at)).entities().entities()) {
                    MapName next =
                            new MapName(first.campaign(), entity.get("map").toLowerCase(Locale.ROOT));
                    if (entity.get("classname").equalsIgnoreCase("trigger_changelevel")
                            && maps.containsKey(next)
                            && !chain.contains(next)) {
                        chain.add(next);
                    }
                }
            }
        } catch (BundleException damaged) {
            throw new Refusal("damaged_map", damaged.getMessage());
        }
        return chain;
    }
}

package src2mc.core.library;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import src2mc.core.table.MapData;

/**
 * All the maps that are loaded at one moment. It never changes, so work that keeps to one generation cannot mix old
 * tables with new.
 *
 * @param number rises whenever the maps change
 * @param problems a line for each file that was refused
 */
public record Generation(long number, SortedMap<MapName, MapData> maps, List<String> problems) {
    public static final Generation EMPTY = new Generation(0, new TreeMap<>(), List.of());

    public Generation {
        maps = Collections.unmodifiableSortedMap(new TreeMap<>(maps));
        problems = List.copyOf(problems);
    }

    public Optional<MapData> map(MapName name) {
        return Optional.ofNullable(maps.get(name));
    }

    /** The maps that {@code map} or {@code campaign/map} may mean, in any case. */
    public List<MapName> matching(String name) {
        return maps.keySet().stream()
                .filter(known ->
                        known.map().equalsIgnoreCase(name) || known.toString().equalsIgnoreCase(name))
                .toList();
    }
}

package src2mc.viewer.bench;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.table.Fragments;
import src2mc.core.table.MapData;
import src2mc.core.table.SectionTable;

/** Counts, from a map's tables alone, the meshes that an edit must rebuild. */
final class Sections {
    private Sections() {}

    /** How many sections of fragments the later map has that the earlier lacks. */
    static long changed(MapData before, MapData after) {
        Set<List<Object>> known = fingerprints(before).collect(Collectors.toSet());
        return fingerprints(after).filter(section -> !known.contains(section)).count();
    }

    private static Stream<List<Object>> fingerprints(MapData map) {
        Stream<List<Object>> still = tables(map)
                .flatMap(table ->
                        table.sections().stream().map(section -> List.of(map.name(), section, table.hash(section))));
        Stream<List<Object>> movers = map.moverShapes().bodies().stream()
                .flatMap(body -> body.drawn().entrySet().stream())
                .map(drawn ->
                        List.of(map.name(), drawn.getKey(), drawn.getValue().hash()));
        return Stream.of(still, movers, map.room().stream().flatMap(Sections::fingerprints))
                .flatMap(Function.identity());
    }

    /** A block that owns fragments, from the middle of the map. */
    static Cell someOwner(MapData map) {
        List<Section> sections = List.copyOf(map.fragments().sections());
        return IntStream.range(0, sections.size())
                .mapToObj(at -> sections.get((at + sections.size() / 2) % sections.size()))
                .flatMap(section -> owners(map.fragments(), section))
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(map.name() + " has no block to break"));
    }

    /** How many sections have a fragment that a block owns. */
    static long touchedBy(MapData map, Cell block) {
        return tables(map)
                .flatMap(table -> block.section().withNeighbours().stream()
                        .filter(section -> owners(table, section).anyMatch(block::equals)))
                .count();
    }

    private static Stream<SectionTable<Fragments>> tables(MapData map) {
        return Stream.concat(Stream.of(map.fragments()), map.overlayFragments().stream());
    }

    private static Stream<Cell> owners(SectionTable<Fragments> table, Section section) {
        return table.read(section).stream()
                .flatMap(
                        fragments -> IntStream.range(0, fragments.count()).mapToObj(at -> fragments.owner(section, at)))
                .filter(Objects::nonNull);
    }
}

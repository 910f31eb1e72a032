package src2mc.core.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.table.Cells;
import src2mc.core.table.Fragments;
import src2mc.core.table.MapData;
import src2mc.core.table.MoverShapes;
import src2mc.core.table.Movers;
import src2mc.core.table.PropCollision;
import src2mc.core.table.Props;
import src2mc.core.table.SectionTable;
import src2mc.core.table.Shape;
import src2mc.core.table.Shapes;
import src2mc.core.table.Volumes;

/** What collides, is climbed and is swum in, in each cell of one map. Any thread may ask. */
final class Solids {
    private static final int MOST_CACHED_SECTIONS = 2048;

    /** Whether an entity of a placement is solid, and stands where and as it was compiled. */
    interface Presence {
        Presence ALL = (placement, entity) -> true;

        boolean isAtHome(int placement, int entity);
    }

    /** A static prop's entity is -1. */
    private record Piece(String prop, int entity, Shape shape) {}

    private record Resting(int entity, Shapes shapes) {}

    /** One section's shapes. {@code pieces} are by cell index, and have a null prop for a mover's. */
    private record Gathered(BitSet surfaces, Shapes own, Map<Integer, List<Piece>> pieces) {}

    private final SectionTable<Cells> cells;
    private final SectionTable<Fragments> fragments;
    private final List<Shape> propShapes;
    private final SectionTable<Shapes> own;
    private final Map<Section, List<Resting>> movers = new HashMap<>();
    private final Map<String, Integer> propEntities;
    private final Map<Section, List<Volumes>> volumes = new HashMap<>();
    private final Map<Section, List<PropCollision.Solid>> props = new HashMap<>();
    private final Map<Section, Gathered> cache = new ConcurrentHashMap<>();
    private final Map<Section, BitSet> owners = new ConcurrentHashMap<>();
    private final Bounds bounds;

    Solids(MapData map) {
        cells = map.cells();
        fragments = map.fragments();
        propShapes = map.propCollision().shapes();
        propEntities = Parts.entitiesOfProps(map);
        own = map.collision();
        map.volumes().forEach((section, marked) -> add(volumes, section, marked));
        for (MoverShapes.Body body : restingBodies(map, mover -> true)) {
            body.volumes().forEach((section, marked) -> add(volumes, section, marked));
        }
        for (Movers.Mover mover : map.movers().movers()) {
            if (mover.spawned() && mover.solid() && mover.shape() != null) {
                map.moverShapes()
                        .bodies()
                        .get(mover.shape())
                        .collision()
                        .forEach((section, shapes) -> add(movers, section, new Resting(mover.entity(), shapes)));
            }
        }
        spawnedProps(map)
                .forEach(prop ->
                        cellsOf(prop).map(Cell::section).distinct().forEach(section -> add(props, section, prop)));
        Bounds anchor = Bounds.of(map.info().anchor());
        bounds = Stream.of(movers, volumes, props)
                .flatMap(lists -> lists.keySet().stream())
                .map(Section::bounds)
                .reduce(Objects.requireNonNullElse(map.info().bounds(), anchor).union(anchor), Bounds::union);
    }

    /** A box around every cell that has a block. */
    Bounds bounds() {
        return bounds;
    }

    private static <T> void add(Map<Section, List<T>> lists, Section section, T value) {
        lists.computeIfAbsent(section, absent -> new ArrayList<>()).add(value);
    }

    static List<MoverShapes.Body> restingBodies(MapData map, Predicate<Movers.Mover> wanted) {
        return map.movers().movers().stream()
                .filter(mover -> mover.spawned() && mover.shape() != null && wanted.test(mover))
                .map(Movers.Mover::shape)
                .distinct()
                .map(map.moverShapes().bodies()::get)
                .toList();
    }

    static Stream<PropCollision.Solid> spawnedProps(MapData map) {
        Set<Integer> absent = map.unspawnedRiders();
        Set<String> ids = map.props().props().stream()
                .filter(prop -> absent.contains(prop.entity()))
                .map(Props.Prop::id)
                .collect(Collectors.toSet());
        return map.propCollision().props().stream().filter(prop -> !ids.contains(prop.id()));
    }

    static Stream<Cell> cellsOf(PropCollision.Solid prop) {
        PropCollision.Pose pose = prop.poses().getFirst();
        return IntStream.range(0, pose.shapes().length).mapToObj(pose::cell);
    }

    /** The shape of the block in a map-local cell. */
    Shape shape(Cell cell, Placement placement, Presence presence) {
        Gathered gathered = gathered(cell.section());
        Shape shape = placement.isBroken(cell) ? Shape.EMPTY : gathered.own.at(cell.index());
        for (Piece piece : gathered.pieces.getOrDefault(cell.index(), List.of())) {
            boolean isRemoved = piece.prop != null && placement.removedProps().contains(piece.prop);
            if (!isRemoved && (piece.entity < 0 || presence.isAtHome(placement.id(), piece.entity))) {
                shape = shape.and(piece.shape);
            }
        }
        return shape;
    }

    boolean hasSurface(Cell cell) {
        return gathered(cell.section()).surfaces.get(cell.index());
    }

    boolean isLadder(Cell cell) {
        return volumes.getOrDefault(cell.section(), List.of()).stream()
                .anyMatch(marked -> marked.isLadder(cell.index()));
    }

    int liquidHeight(Cell cell) {
        int height = 0;
        for (Volumes marked : volumes.getOrDefault(cell.section(), List.of())) {
            height = Math.max(height, marked.liquidHeight(cell.index()));
        }
        return height;
    }

    /** Whether any fragment is drawn for the block in a cell. It decodes sections, so it is for aiming, not moving. */
    boolean ownsFragment(Cell cell) {
        return owners.computeIfAbsent(cell.section(), this::owners).get(cell.index());
    }

    private BitSet owners(Section section) {
        BitSet owning = new BitSet();
        for (Section near : section.withNeighbours()) {
            fragments
                    .readIfIntact(near)
                    .ifPresent(drawn -> IntStream.range(0, drawn.count())
                            .mapToObj(fragment -> drawn.owner(near, fragment))
                            .filter(owner -> owner != null && owner.section().equals(section))
                            .forEach(owner -> owning.set(owner.index())));
        }
        return owning;
    }

    private Gathered gathered(Section section) {
        Gathered known = cache.get(section);
        if (known != null) {
            return known;
        }
        if (cache.size() >= MOST_CACHED_SECTIONS) {
            cache.clear();
        }
        return cache.computeIfAbsent(section, this::gather);
    }

    private Gathered gather(Section section) {
        Map<Integer, List<Piece>> pieces = new HashMap<>();
        BiConsumer<Integer, Piece> keep = (index, piece) ->
                pieces.computeIfAbsent(index, absent -> new ArrayList<>(1)).add(piece);
        for (Resting resting : movers.getOrDefault(section, List.of())) {
            Shapes mover = resting.shapes;
            for (int at = 0; at < mover.cells().length; at++) {
                keep.accept(mover.cells()[at], new Piece(null, resting.entity, mover.shapes()[at]));
            }
        }
        for (PropCollision.Solid prop : props.getOrDefault(section, List.of())) {
            PropCollision.Pose pose = prop.poses().getFirst();
            int entity = propEntities.getOrDefault(prop.id(), -1);
            for (int at = 0; at < pose.shapes().length; at++) {
                if (pose.cell(at).section().equals(section)) {
                    keep.accept(pose.cell(at).index(), new Piece(prop.id(), entity, propShapes.get(pose.shapes()[at])));
                }
            }
        }
        BitSet surfaces = cells.readIfIntact(section).map(Cells::surfaces).orElseGet(BitSet::new);
        BitSet standIns = own.sections().contains(section) ? surfaces : new BitSet();
        return new Gathered(surfaces, own.readIfIntact(section).orElseGet(() -> cubes(standIns)), pieces);
    }

    /** Where a section's shapes are damaged, its surfaces still keep a player up. */
    private static Shapes cubes(BitSet surfaces) {
        return new Shapes(
                surfaces.stream().toArray(),
                surfaces.stream().mapToObj(index -> Shape.CUBE).toArray(Shape[]::new));
    }
}

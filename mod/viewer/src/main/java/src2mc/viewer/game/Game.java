package src2mc.viewer.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.table.MapInfo;
import src2mc.core.table.Shape;
import src2mc.core.world.Refusal;

/** A player in one map of a library, which is updated in place whenever the library has a new generation. */
public final class Game {
    /** Source's eye is this many blocks over a start, and so is that of the compiler's preview. */
    private static final double START_EYE_HEIGHT = 2;

    private final Library library;
    private final Consumer<String> log;
    private final Player player = new Player();
    private Generation generation;
    private Level level;
    private MapInfo.Start start;
    private boolean isUpdating;

    /** @param log is told of maps that are placed and updated, and of bundles that are refused */
    public Game(Library library, MapName map, Consumer<String> log) throws Refusal {
        this.library = library;
        this.log = log;
        generation = library.current();
        generation.problems().forEach(log);
        enter(map);
    }

    public Player player() {
        return player;
    }

    public Level level() {
        return level;
    }

    /** The one that the last tick took on. */
    public Generation generation() {
        return generation;
    }

    /** Whether the library has news, or blocks are still being laid. */
    public boolean isBehind() {
        return library.current() != generation || level.isBusy();
    }

    /** Goes to the start of a map, in a new world. */
    public void enter(MapName map) throws Refusal {
        level = new Level(generation, map, log);
        respawn();
    }

    /** Goes this many maps on in the order of their names, around the end if need be. */
    public void enterNext(int step) throws Refusal {
        List<MapName> maps = List.copyOf(generation.maps().keySet());
        if (!maps.isEmpty()) {
            enter(maps.get(Math.floorMod(maps.indexOf(level.name()) + step, maps.size())));
        }
    }

    public void respawn() {
        // A rebuild may have dropped the map, and then its last start serves.
        start = generation.map(level.name()).map(map -> map.info().start()).orElse(start);
        float[] feet = start.position();
        player.moveEyeTo(new Vec(feet[0], feet[1] + START_EYE_HEIGHT, feet[2]));
        player.look(start.pitch(), start.yaw());
    }

    /** A twentieth of a second. The player waits while blocks are laid, so as not to fall through a floor that is due. */
    public void tick(Set<Key> keys) {
        follow();
        if (isUpdating) {
            player.rest();
            return;
        }
        player.tick(level, keys);
        if (!player.isFlying()
                && player.feet().y() < 0
                && !level.isInside(player.feet().cell())) {
            log.accept("Fell out of the world");
            respawn();
        }
    }

    /** Takes on the library's latest generation, and lays a tick's share of its blocks. */
    public void follow() {
        Generation next = library.current();
        if (next != generation) {
            report(next);
            isUpdating |= next.number() != generation.number();
            generation = next;
        }
        level.tick(generation);
        if (isUpdating && !level.isBusy()) {
            isUpdating = false;
            player.surface(level);
        }
    }

    public Optional<Aim> aim() {
        return Aim.along(level, player.eye(1), Vec.heading(player.pitch(), player.yaw()));
    }

    /** Returns the cell that it emptied, if the player points at a block. */
    public Optional<Cell> breakBlock() {
        Optional<Cell> cell = aim().map(Aim::cell);
        cell.ifPresent(level::take);
        return cell;
    }

    /** Returns the cell that it filled, if the player points at a block with room before it. */
    public Optional<Cell> place(Item item) {
        Optional<Cell> cell =
                aim().map(Aim::before).filter(before -> level.accepts(before, item) && !isInTheWay(before));
        cell.ifPresent(before -> level.put(before, item));
        return cell;
    }

    private boolean isInTheWay(Cell cell) {
        return !player.isFlying()
                && player.body().overlaps(Box.of(Shape.CUBE, cell).getFirst());
    }

    private void report(Generation next) {
        next.problems().stream()
                .filter(problem -> !generation.problems().contains(problem))
                .forEach(log);
        if (next.number() != generation.number()) {
            log.accept(
                    next.map(level.name()).isPresent()
                            ? "Reloaded " + level.name()
                            : level.name() + " is no longer in any bundle");
        }
    }
}

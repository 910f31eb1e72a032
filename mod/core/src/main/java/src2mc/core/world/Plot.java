package src2mc.core.world;

import java.io.EOFException;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import src2mc.core.bundle.BundleException;
import src2mc.core.library.Generation;
import src2mc.core.library.MapName;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;
import src2mc.core.table.MapData;

/** The server's side of one world: its placements, and the work of laying them. Only the server's thread calls it. */
public final class Plot {
    /** Minecraft's world border. */
    private static final int FARTHEST = 29_999_984;

    private final World world;
    private final Map<Integer, Ledger> ledgers;
    private final Map<Integer, Laying> work = new TreeMap<>();
    private final Set<Cell> changed = new LinkedHashSet<>();
    private volatile Scenery scenery;
    private int nextId;
    private boolean isLaying;
    private boolean isDirty;

    /** A world with no placements. */
    public Plot(World world) {
        this(world, new Saved(1, Index.EMPTY, new HashMap<>()));
    }

    private Plot(World world, Saved saved) {
        this.world = world;
        ledgers = saved.ledgers();
        nextId = saved.nextId();
        scenery = Scenery.EMPTY.with(Generation.EMPTY, saved.index());
    }

    /** A world as it was saved. After a refusal, keep the bytes as they are, and do not save over them. */
    public static Plot load(World world, byte[] saved) throws Refusal {
        try {
            return new Plot(world, Saved.decode(saved));
        } catch (IOException unreadable) {
            String cause = unreadable instanceof EOFException ? "they are cut short" : unreadable.getMessage();
            throw new Refusal(
                    "bad_save",
                    "the saved placements cannot be read: " + cause + "; update the mod, or restore a backup");
        }
    }

    public byte[] save() {
        isDirty = false;
        return new Saved(nextId, scenery.index(), ledgers).encode();
    }

    /** Whether anything has changed since {@link #save}. */
    public boolean isDirty() {
        return isDirty;
    }

    /** Any thread may ask. */
    public Scenery scenery() {
        return scenery;
    }

    /**
     * Takes on a generation, if it is a new one. Unfinished work goes on.
     *
     * @param updates whether maps that were rebuilt get their new blocks without being asked
     */
    public void use(Generation generation, boolean updates) {
        Generation before = scenery.generation();
        if (generation == before) {
            return;
        }
        scenery = scenery.with(generation, scenery.index());
        for (Placement placement : scenery.index().placements()) {
            Ledger ledger = ledgers.get(placement.id());
            boolean isNew =
                    generation.maps().get(placement.map()) != before.maps().get(placement.map());
            boolean isUnfinished = ledger.purpose != Ledger.Purpose.KEEP
                    || ledger.layers.isEmpty()
                    || work.containsKey(placement.id());
            if (ledger.purpose == Ledger.Purpose.REMOVE) {
                schedule(placement.id(), Blueprint.NOTHING, false);
            } else if (isNew && generation.map(placement.map()).isPresent() && (updates || isUnfinished)) {
                tryUpdate(placement.id());
            }
        }
    }

    /** Starts to lay a map with its origin at a cell. It replaces what stands in its own cells, and nothing else. */
    public Placement place(MapName name, Cell origin) throws Refusal {
        if (findAt(name, origin).isPresent()) {
            throw new Refusal("already_placed", name + " is at " + origin + " already; `update` or `reconcile` it");
        }
        Blueprint wanted = fitting(name, origin);
        Placement placement = add(name, origin, Ledger.Purpose.CLAIM);
        schedule(placement.id(), wanted, false);
        return placement;
    }

    /** The cells that a map would take, around its own origin. */
    public Bounds extent(MapName name) throws Refusal {
        return blueprint(name).bounds();
    }

    /** Starts to bring a placement's blocks to its map's, and returns how many sections differ. */
    public int update(int id) throws Refusal {
        Placement placement = standing(id);
        return schedule(id, fitting(placement.map(), placement.origin()), false).total();
    }

    /** Starts to take a placement's blocks away. What players built stays. */
    public void remove(int id) throws Refusal {
        startRemoving(known(id).id());
    }

    void startRemoving(int id) {
        ledgers.get(id).purpose = Ledger.Purpose.REMOVE;
        schedule(id, Blueprint.NOTHING, false);
    }

    /** Starts to look at every cell of a placement: it restores carriers and IDs, and notes what is broken. */
    public void reconcile(int id) throws Refusal {
        Placement placement = standing(id);
        schedule(id, fitting(placement.map(), placement.origin()), true);
    }

    /**
     * An anchor or a root was loaded or pasted. An anchor that no placement has becomes one.
     *
     * @param marker null for a root that was pasted, which has no IDs yet
     */
    public void markerSeen(Cell cell, Marker marker) {
        if (marker == null || isLaying) {
            return;
        }
        Cell origin = cell.minus(marker.cell());
        boolean isLoaded = scenery.generation().map(marker.map()).isPresent();
        if (marker.prop().isEmpty() && findAt(marker.map(), origin).isEmpty()) {
            int id = add(marker.map(), origin, Ledger.Purpose.KEEP).id();
            ledgers.get(id).anchor = marker.cell();
            if (isLoaded) {
                tryUpdate(id);
            }
        }
        world.mark(cell, marker, !isLoaded);
    }

    /** One of our blocks was put in a cell or taken from it. The next tick sees to it. */
    public void blockChanged(Cell cell) {
        if (!isLaying) {
            changed.add(cell);
        }
    }

    /** Follows what players changed, and lays about {@code budget} cells. */
    public void tick(int budget) {
        isLaying = true;
        try {
            Wear.follow(this, List.copyOf(changed));
            changed.clear();
            int left = budget;
            while (left > 0 && !work.isEmpty()) {
                left -= 1 + advance(work.keySet().iterator().next());
            }
        } finally {
            isLaying = false;
        }
    }

    public boolean isBusy() {
        return !work.isEmpty() || !changed.isEmpty();
    }

    /** How far the work on a placement is, in percent, if there is any. */
    public OptionalInt progress(int id) {
        return work.containsKey(id) ? OptionalInt.of(work.get(id).percent()) : OptionalInt.empty();
    }

    private int advance(int id) {
        Laying laying = work.get(id);
        isDirty = true;
        if (!laying.isDone()) {
            return laying.step();
        }
        laying.finish();
        work.remove(id);
        Placement placement = placement(id);
        Ledger ledger = ledgers.get(id);
        if (ledger.purpose == Ledger.Purpose.REMOVE) {
            ledgers.remove(id);
            send(Messages.drop(id));
            world.report("Removed " + placement);
        } else if (laying.total() > 0) {
            world.report((ledger.purpose == Ledger.Purpose.CLAIM ? "Placed " : "Updated ") + placement);
        }
        ledger.purpose = Ledger.Purpose.KEEP;
        return 0;
    }

    private void tryUpdate(int id) {
        try {
            update(id);
        } catch (Refusal refusal) {
            world.report(placement(id) + " keeps its blocks: " + refusal.getMessage());
        }
    }

    private Laying schedule(int id, Blueprint wanted, boolean repairs) {
        isDirty = true;
        work.put(id, new Laying(this, id, ledgers.get(id), wanted, repairs));
        return work.get(id);
    }

    private Placement add(MapName name, Cell origin, Ledger.Purpose purpose) {
        int id = nextId++;
        ledgers.put(id, new Ledger(purpose));
        send(Messages.put(id, name, origin));
        return placement(id);
    }

    private Blueprint blueprint(MapName name) throws Refusal {
        MapData map = scenery.generation()
                .map(name)
                .orElseThrow(() -> new Refusal("no_such_map", name + " is not loaded; install its bundle"));
        try {
            return Blueprint.of(map);
        } catch (BundleException damaged) {
            throw new Refusal("damaged_map", damaged.getMessage());
        }
    }

    /** The game drops blocks past the world's height without a word, so that is checked first. */
    Blueprint fitting(MapName name, Cell origin) throws Refusal {
        Blueprint wanted = blueprint(name);
        int least = world.lowestY() - wanted.bounds().min().y();
        int most = world.highestY() - wanted.bounds().max().y();
        if (least > most) {
            throw new Refusal(
                    "too_tall",
                    "%s is %d blocks tall, and this world %d; place it in the dimension src2mc:void"
                            .formatted(name, wanted.bounds().size().y(), world.highestY() - world.lowestY() + 1));
        }
        if (origin.y() < least || origin.y() > most) {
            throw new Refusal(
                    "out_of_world",
                    "%s does not fit at y = %d; choose a y from %d to %d".formatted(name, origin.y(), least, most));
        }
        Bounds taken = wanted.bounds().shifted(origin);
        if (!isInWorld(taken.min()) || !isInWorld(taken.max())) {
            throw new Refusal("out_of_world", name + " would pass the world's border; place it nearer the middle");
        }
        return wanted;
    }

    Placement known(int id) throws Refusal {
        return scenery.index()
                .find(id)
                .orElseThrow(() -> new Refusal(
                        "no_such_placement", "there is no #" + id + " here; `status` lists the placements"));
    }

    private Placement standing(int id) throws Refusal {
        Placement placement = known(id);
        if (ledgers.get(id).purpose == Ledger.Purpose.REMOVE) {
            throw new Refusal("no_such_placement", placement + " is being removed; place it again afterwards");
        }
        return placement;
    }

    private Optional<Placement> findAt(MapName name, Cell origin) {
        return scenery.index().placements().stream()
                .filter(placement ->
                        placement.map().equals(name) && placement.origin().equals(origin))
                .findFirst();
    }

    World world() {
        return world;
    }

    Placement placement(int id) {
        return scenery.index().find(id).orElseThrow();
    }

    Ledger ledger(int id) {
        return ledgers.get(id);
    }

    boolean isInWorld(Cell cell) {
        return cell.y() >= world.lowestY()
                && cell.y() <= world.highestY()
                && Math.max(Math.abs(cell.x()), Math.abs(cell.z())) <= FARTHEST;
    }

    /** The weightiest block that the other placements have in a cell. */
    Block laidByOthers(int id, Cell cell) {
        Block weightiest = Block.NONE;
        for (Placement other : scenery.index().placements()) {
            Cell local = cell.minus(other.origin());
            Ledger ledger = ledgers.get(other.id());
            if (other.id() != id && !other.isBroken(local)) {
                weightiest = weightiest.orWeightier(
                        local.equals(ledger.anchor)
                                ? Block.ANCHOR
                                : ledger.layer(local.section()).at(local.index()));
            }
        }
        return weightiest;
    }

    void setBroken(Placement placement, Section section, BitSet mask) {
        if (!mask.equals(placement.broken().getOrDefault(section, new BitSet()))) {
            send(Messages.broken(placement.id(), section, mask));
        }
    }

    void send(byte[] message) {
        isDirty = true;
        scenery = scenery.with(scenery.generation(), scenery.index().apply(message));
        world.broadcast(message);
    }
}

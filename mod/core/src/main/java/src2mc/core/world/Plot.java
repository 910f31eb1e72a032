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
    private final World world;
    private final Map<Integer, Ledger> ledgers;
    private final Map<Integer, Job> work = new TreeMap<>();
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
        ledgers.keySet().forEach(this::resume);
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
        byte[] saved = new Saved(nextId, scenery.index(), ledgers).encode();
        isDirty = false;
        return saved;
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
            Optional<Object> blocks = generation.map(placement.map()).map(MapData::blockSources);
            if (blocks.isPresent() && !blocks.equals(before.map(placement.map()).map(MapData::blockSources))) {
                ledger.purpose =
                        updates && ledger.purpose == Ledger.Purpose.KEEP ? Ledger.Purpose.UPDATE : ledger.purpose;
                resume(placement.id());
            }
        }
    }

    /** Starts to lay a map with its origin at a cell. It replaces what stands in its own cells, and nothing else. */
    public Placement place(MapName name, Cell origin) throws Refusal {
        Blueprint wanted = placeable(name, origin);
        Placement placement = add(name, origin, Ledger.Purpose.CLAIM);
        work.put(placement.id(), new Laying(this, placement.id(), wanted));
        return placement;
    }

    Blueprint placeable(MapName name, Cell origin) throws Refusal {
        if (findAt(name, origin).isPresent()) {
            throw new Refusal("already_placed", name + " is at " + origin + " already; `update` or `reconcile` it");
        }
        Blueprint wanted = blueprint(name);
        Fit.check(world, name, wanted.bounds(), origin);
        return wanted;
    }

    /** The cells that a map would take, around its own origin. */
    public Bounds extent(MapName name) throws Refusal {
        return blueprint(name).bounds();
    }

    /** Starts to bring a placement's blocks to its map's, and returns how many sections differ. */
    public int update(int id) throws Refusal {
        return request(id, Ledger.Purpose.UPDATE);
    }

    /** Starts to take a placement's blocks away. What players built stays. */
    public void remove(int id) throws Refusal {
        startRemoving(known(id).id());
    }

    void startRemoving(int id) {
        isDirty = true;
        ledgers.get(id).purpose = Ledger.Purpose.REMOVE;
        resume(id);
    }

    /** Starts to look at every cell of a placement: it restores carriers and IDs, and notes what is broken. */
    public void reconcile(int id) throws Refusal {
        request(id, Ledger.Purpose.REPAIR);
    }

    private int request(int id, Ledger.Purpose purpose) throws Refusal {
        Placement placement = known(id);
        Ledger ledger = ledgers.get(id);
        if (ledger.purpose == Ledger.Purpose.REMOVE
                || ledger.purpose == Ledger.Purpose.SURVEY && work.containsKey(id)) {
            throw new Refusal(
                    "busy",
                    placement + " is being removed or has just been pasted; try again when `status` shows it done");
        }
        Blueprint wanted = blueprint(placement.map());
        if (ledger.purpose == Ledger.Purpose.KEEP || ledger.purpose == Ledger.Purpose.UPDATE) {
            ledger.purpose = purpose;
        }
        return lay(id, wanted).total();
    }

    /**
     * An anchor or a root was loaded or pasted. An anchor that no placement has becomes one.
     *
     * @param marker null for a root that was pasted, which has no IDs yet
     */
    public void markerSeen(Cell cell, Marker marker) {
        if (marker == null || isLaying || !Fit.isNear(marker.cell())) {
            return;
        }
        Cell origin = cell.minus(marker.cell());
        Optional<Placement> known = findAt(marker.map(), origin);
        if (marker.prop().isEmpty() && (known.isEmpty() || marker.isPasted())) {
            adopt(known.orElseGet(() -> add(marker.map(), origin, Ledger.Purpose.SURVEY)), marker.cell());
        }
        mark(new Placement(0, marker.map(), origin), marker.cell(), marker.prop());
    }

    /** A paste puts back all that was broken. */
    private void adopt(Placement placement, Cell anchor) {
        Ledger ledger = ledgers.get(placement.id());
        ledger.purpose = Ledger.Purpose.SURVEY;
        ledger.anchor = anchor;
        send(Messages.put(placement.id(), placement.map(), placement.origin()));
        resume(placement.id());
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

    /** Starts the work that a placement's ledger is waiting for, as far as that can be done now. */
    private void resume(int id) {
        Placement placement = placement(id);
        boolean isLoaded = scenery.generation().map(placement.map()).isPresent();
        try {
            switch (ledgers.get(id).purpose) {
                case KEEP -> work.remove(id);
                case REMOVE -> lay(id, Blueprint.NOTHING);
                case SURVEY ->
                    work.put(id, new Survey(this, id, isLoaded ? blueprint(placement.map()) : Blueprint.NOTHING));
                case CLAIM, UPDATE, REPAIR -> {
                    work.remove(id);
                    if (isLoaded) {
                        lay(id, blueprint(placement.map()));
                    }
                }
            }
        } catch (Refusal refusal) {
            world.report(placement + " keeps its old blocks: " + refusal.getMessage());
        }
    }

    /** A map that has outgrown the world is laid as far as it fits, since it is drawn as rebuilt in any case. */
    private Laying lay(int id, Blueprint wanted) {
        Placement placement = placement(id);
        try {
            if (wanted != Blueprint.NOTHING) {
                Fit.check(world, placement.map(), wanted.bounds(), placement.origin());
            }
        } catch (Refusal cutOff) {
            world.report(placement + " is cut off: " + cutOff.getMessage());
        }
        Laying laying = new Laying(this, id, wanted);
        work.put(id, laying);
        return laying;
    }

    private int advance(int id) {
        Job job = work.get(id);
        isDirty = true;
        if (!job.isDone()) {
            return job.step();
        }
        work.remove(id);
        switch (job) {
            case Laying laying -> finish(id, laying);
            case Survey survey -> finishSurvey(id);
        }
        return 0;
    }

    private void finish(int id, Laying laying) {
        laying.finish();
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
    }

    /** Without its map, a paste that lies far from its anchor cannot be found, so it is sought again later. */
    private void finishSurvey(int id) {
        Placement placement = placement(id);
        Optional<MapData> map = scenery.generation().map(placement.map());
        if (!ledgers.get(id).layers.isEmpty()) {
            ledgers.get(id).purpose = Ledger.Purpose.UPDATE;
            resume(id);
        } else if (map.isPresent()) {
            world.report("src2mc::lone_anchor: " + placement
                    + " has an anchor and no blocks; paste the whole schematic, or use `place`");
            startRemoving(id);
        }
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
            return BundleException.blaming("maps/" + map.name(), () -> Blueprint.of(map));
        } catch (BundleException damaged) {
            throw new Refusal("damaged_map", damaged.getMessage());
        }
    }

    Placement known(int id) throws Refusal {
        return scenery.index()
                .find(id)
                .orElseThrow(() -> new Refusal(
                        "no_such_placement", "there is no #" + id + " here; `status` lists the placements"));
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

    /** Gives an anchor or a root its IDs. */
    void mark(Placement placement, Cell local, String prop) {
        boolean isPlaceholder = scenery.generation().map(placement.map()).isEmpty();
        world.mark(local.plus(placement.origin()), new Marker(placement.map(), local, prop), isPlaceholder);
    }

    void setBroken(int id, Section section, BitSet mask) {
        if (!mask.equals(placement(id).brokenIn(section))) {
            send(Messages.broken(id, section, mask));
        }
    }

    void setRemoved(int id, String prop, boolean removed) {
        if (removed != placement(id).removedProps().contains(prop)) {
            send(Messages.prop(id, prop, removed));
        }
    }

    void setFullCubes(boolean areFull) {
        send(Messages.cubes(areFull));
    }

    private void send(byte[] message) {
        isDirty = true;
        scenery = scenery.with(scenery.generation(), scenery.index().apply(message));
        world.broadcast(message);
    }
}

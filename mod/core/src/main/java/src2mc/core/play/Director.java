package src2mc.core.play;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import src2mc.core.bundle.BundleException;
import src2mc.core.logic.Host;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.Snapshot;
import src2mc.core.logic.rules.Auto;
import src2mc.core.logic.rules.Globals;
import src2mc.core.net.Message;
import src2mc.core.net.Mirrors;
import src2mc.core.table.Entities;
import src2mc.core.world.Index;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

/** Runs the logic of one world's placed maps, on the server's thread. */
public final class Director {
    private final long seed;
    private final Consumer<String> report;
    private final SortedMap<Integer, Showing> showings = new TreeMap<>();
    /** Saved maps that wait for their placements or bundles. */
    private final SortedMap<Integer, SavedLogic.Kept> shelved = new TreeMap<>();

    private final Audience audience = new Audience();
    private final Requests requests = new Requests();
    private Scenery scenery = Scenery.EMPTY;
    private Globals globals = new Globals();
    private long starts;
    /** A save that could not be read, and must not be written over. */
    private byte[] unread;

    /** @param report takes lines for the operators */
    public Director(long seed, Consumer<String> report) {
        this.seed = seed;
        this.report = report;
    }

    /** Runs one of the world's ticks. {@code participants} are all its living players. */
    public void tick(Scenery now, List<? extends Participant> participants) {
        see(now);
        Set<UUID> ids = new HashSet<>();
        Map<Showing, List<Participant>> inside = new HashMap<>();
        for (Participant participant : participants) {
            ids.add(participant.id());
            inside.computeIfAbsent(holder(participant), absent -> new ArrayList<>())
                    .add(participant);
        }
        audience.gather(participants, ids);
        requests.tick();
        Set<Showing> stepped = new HashSet<>();
        eachShowing(showing -> {
            if (showing.step(inside.getOrDefault(showing, List.of()), ids)) {
                stepped.add(showing);
            }
        });
        eachShowing(showing -> showing.takeJourneys().forEach(this::travel));
        eachShowing(showing -> audience.tell(showing, stepped.contains(showing)));
        audience.tellStops();
    }

    /** Tells clients how the maps stand, with no step. After a load, the first step then moves from where the last ended. */
    public void greet(Scenery now, List<? extends Participant> participants) {
        see(now);
        audience.gather(participants, participants.stream().map(Participant::id).collect(Collectors.toSet()));
        eachShowing(showing -> audience.tell(showing, false));
    }

    /** Follows placements and bundles as they come, go and are rebuilt. {@link #tick} does this too. */
    public void see(Scenery now) {
        if (now == scenery) {
            return;
        }
        Index before = scenery.index();
        scenery = now;
        eachShowing(showing -> {
            if (placed(showing.id()).map(Scenery.Placed::map).orElse(null)
                    != showing.placed().map()) {
                shelved.put(showing.id(), SavedLogic.Kept.of(showing));
                close(showing.id());
            }
        });
        shelved.keySet()
                .removeIf(id ->
                        before.find(id).isPresent() && now.index().find(id).isEmpty());
        for (SavedLogic.Kept kept : List.copyOf(shelved.values())) {
            placed(kept.placement()).ifPresent(placed -> guard(placed, () -> resume(placed, kept)));
        }
    }

    /** Starts a map from its beginning, also if it runs. With no other map running, that is a new game. */
    public void start(int placement) throws Refusal {
        Scenery.Placed placed = placed(placement)
                .orElseThrow(() -> new Refusal(
                        "no_such_placement", "no loaded map is placed as #" + placement + "; `status` lists them"));
        if (Stream.concat(showings.keySet().stream(), shelved.keySet().stream()).allMatch(id -> id == placement)) {
            globals = new Globals();
        }
        try {
            begin(placed, false);
        } catch (RuntimeException | StackOverflowError failure) {
            throw failed(placed, failure);
        }
    }

    /** Stops a map and forgets its state, so that it is as it was compiled. */
    public void stop(int placement) throws Refusal {
        if (shelved.remove(placement) == null) {
            close(showing(placement).id());
        }
    }

    public Optional<Logic> logic(int placement) {
        return Optional.ofNullable(showings.get(placement)).map(Showing::logic);
    }

    /** What a client that has had every message knows. */
    public Mirrors mirrors() {
        return audience.mirrors();
    }

    /** Acts on a client's request, or says why not. */
    public void receive(Participant sender, byte[] message) throws Refusal {
        Message request = requests.read(sender, message);
        Showing showing = request instanceof Message.Use use ? showing(use.placement()) : holder(sender);
        if (showing == null) {
            return;
        }
        try {
            Player player = showing.player(sender.id());
            Gaze gaze = Gaze.of(scenery, mirrors(), showing.placed(), sender);
            if (request instanceof Message.Use use) {
                Requests.use(showing.logic(), use.entity(), player, gaze);
            } else if (showing.present().contains(player) && !sender.isGhost()) {
                Requests.attack(player, gaze);
            }
        } catch (RuntimeException | StackOverflowError failure) {
            report.accept(failed(showing.placed(), failure).getMessage());
        }
    }

    /** Has everything sent again to a client that has dropped what it knew. */
    public void forget(UUID participant) {
        audience.forget(participant);
    }

    /** Whether there is nothing to save. */
    public boolean isEmpty() {
        return starts == 0 && unread == null;
    }

    public byte[] save() {
        if (unread != null) {
            return unread.clone();
        }
        List<SavedLogic.Kept> maps = new ArrayList<>(shelved.values());
        eachShowing(showing -> maps.add(SavedLogic.Kept.of(showing)));
        return new SavedLogic(starts, globals, maps).encode();
    }

    /** Its maps resume once they are seen. If it is refused, {@link #save} gives it back unchanged. */
    public void load(byte[] bytes) throws Refusal {
        unread = bytes.clone();
        SavedLogic saved = SavedLogic.decode(bytes);
        unread = null;
        List.copyOf(showings.keySet()).forEach(this::close);
        shelved.clear();
        saved.maps().forEach(kept -> shelved.put(kept.placement(), kept));
        starts = saved.starts();
        globals = saved.globals();
        scenery = Scenery.EMPTY;
    }

    Scenery scenery() {
        return scenery;
    }

    boolean isShelved(int placement) {
        return shelved.containsKey(placement);
    }

    Showing showing(int placement) throws Refusal {
        if (!showings.containsKey(placement)) {
            throw new Refusal("not_running", "the logic of #" + placement + " does not run; `logic start` starts it");
        }
        return showings.get(placement);
    }

    private Optional<Scenery.Placed> placed(int id) {
        return scenery.placed().stream()
                .filter(placed -> placed.placement().id() == id)
                .findFirst();
    }

    /** The running map that a participant is inside, or null. */
    private Showing holder(Participant participant) {
        Showing best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Showing showing : showings.values()) {
            double claim = showing.claim(participant);
            if (claim < least) {
                least = claim;
                best = showing;
            }
        }
        return best;
    }

    private void begin(Scenery.Placed placed, boolean isTransition) {
        long own = seed + starts++;
        open(placed, host -> Logic.start(placed.map(), host, own, isTransition));
    }

    private void resume(Scenery.Placed placed, SavedLogic.Kept kept) {
        String cause = "was rebuilt with other entities";
        if (kept.fits(placed)) {
            List<Entities.Entity> records = placed.map().entities().entities();
            try {
                open(placed, host -> Snapshot.resume(kept.logic(), placed.map(), records, host));
                return;
            } catch (RuntimeException damaged) {
                cause = "has a damaged save";
            }
        }
        report.accept("src2mc::logic_restarts: " + placed.placement() + " " + cause + ", so its logic restarts");
        begin(placed, false);
    }

    private void open(Scenery.Placed placed, Function<Host, Logic> maker) {
        int id = placed.placement().id();
        close(id);
        showings.put(id, new Showing(placed, globals, report, maker));
        shelved.remove(id);
    }

    private void close(int placement) {
        Showing showing = showings.remove(placement);
        if (showing != null) {
            showing.close();
            audience.stop(placement);
        }
    }

    private void travel(Journey journey) {
        Optional<Scenery.Placed> destination = journey.destination(scenery);
        if (destination.isEmpty()) {
            journey.traveller()
                    .tell("src2mc::next_map_unplaced: this leads to "
                            + journey.map().map()
                            + ", which is not placed here; `/src2mc place` or `place_chain` places it");
            return;
        }
        Scenery.Placed placed = destination.get();
        guard(placed, () -> {
            Showing running = showings.get(placed.placement().id());
            if (running == null) {
                begin(placed, !journey.landmark().isEmpty());
            } else if (running.present().isEmpty()) {
                Auto.reenter(running.logic());
            }
            journey.arrive(showings.get(placed.placement().id()));
        });
    }

    private void eachShowing(Consumer<Showing> action) {
        for (Showing showing : List.copyOf(showings.values())) {
            if (showings.get(showing.id()) == showing) {
                guard(showing.placed(), () -> action.accept(showing));
            }
        }
    }

    /** A failure in one map's logic stops that map alone. */
    private void guard(Scenery.Placed placed, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException | StackOverflowError failure) {
            report.accept(failed(placed, failure).getMessage());
        }
    }

    private Refusal failed(Scenery.Placed placed, Throwable failure) {
        close(placed.placement().id());
        if (failure instanceof BundleException) {
            return new Refusal("damaged_map", placed.placement() + " cannot run: " + failure.getMessage());
        }
        String place = Stream.of(failure.getStackTrace())
                .findFirst()
                .map(frame -> " in " + frame)
                .orElse("");
        return new Refusal(
                "logic_failed",
                placed.placement() + " was stopped by " + failure + place
                        + "; `logic start` starts it again, and the mod's authors would like this line");
    }
}

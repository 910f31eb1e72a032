package src2mc.core.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import src2mc.core.logic.movers.Contacts;
import src2mc.core.logic.touch.Touches;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;

/** One placement's running map: its entities, its clock and its events. The same seed and inputs give the same run. */
public final class Logic {
    /** The seconds of one of Source's ticks. */
    public static final double TICK = 0.015;
    /** The seconds of one {@link #step}, which is one of Minecraft's ticks. */
    public static final double STEP = 0.05;

    private static final int MOST_COPIES = 8192;
    private static final int MOST_WARNINGS = 32;
    /** A delay is a float, so one of whole ticks may come out a little longer. */
    private static final double SLACK = 1e-6;

    final Names names = new Names();
    final Timers timers = new Timers();
    final Events events = new Events(this);
    final SortedMap<Integer, Entity> entities = new TreeMap<>();
    final SortedSet<Entity> moving = new TreeSet<>(Comparator.comparingInt(Entity::id));
    Clock clock;

    private final MapData map;
    private final Host host;
    private final List<Entities.Entity> records;
    private final List<Keys> written;
    private final Map<Class<?>, Object> shared = new HashMap<>();
    private final Set<String> warnings = new HashSet<>();
    private final News news = new News();
    private final List<Player> players = new ArrayList<>();
    private final Entity[] byIndex;
    private Touches touches;

    /** All that is saved beside the entities, timers and events. */
    static final class Clock {
        long steps;
        long tick;
        long nextSerial;
        int nextId;
        /** The events that have arrived beyond the allowance of their ticks. */
        int overdraft;

        int instances;
        boolean isTransition;
        Dice dice;
        Tally tally = new Tally();
    }

    Logic(MapData map, List<Entities.Entity> records, Host host) {
        this.map = map;
        this.records = records;
        this.host = host;
        written = records.stream().map(Keys::of).toList();
        byIndex = new Entity[records.size()];
    }

    /** Spawns a map. {@code isTransition} says that a level change led into it. */
    public static Logic start(MapData map, Host host, long seed, boolean isTransition) {
        return start(map, map.entities().entities(), host, seed, isTransition);
    }

    /** The same, with other entities than the map's own. */
    public static Logic start(MapData map, List<Entities.Entity> records, Host host, long seed, boolean isTransition) {
        Logic logic = new Logic(map, records, host);
        logic.clock = new Clock();
        logic.clock.dice = new Dice(seed);
        logic.clock.isTransition = isTransition;
        logic.clock.nextId = records.size();
        List<Entity> all = new ArrayList<>();
        for (int index = 0; index < records.size(); index++) {
            if (!records.get(index).keyvalues().isEmpty()) {
                all.add(logic.add(logic.make(index, index, Map.of())));
            }
        }
        all.forEach(Entity::prepare);
        logic.spawn(all);
        return logic;
    }

    public MapData map() {
        return map;
    }

    public Host host() {
        return host;
    }

    /** The map's entities as it has them. */
    public List<Entities.Entity> records() {
        return records;
    }

    /** The seconds that the map has run. */
    public double time() {
        return clock.tick * TICK;
    }

    /** Where the current step ends, which is up to a tick later than {@link #time}. */
    public double stepTime() {
        return clock.steps * STEP;
    }

    public Dice dice() {
        return clock.dice;
    }

    public Tally tally() {
        return clock.tally;
    }

    public boolean isTransition() {
        return clock.isTransition;
    }

    public int pendingEvents() {
        return events.pending.size();
    }

    /** Something that entities share, made at first use. It is not saved, so it must follow from what is. */
    public <T> T shared(Class<T> type, Function<Logic, T> maker) {
        if (!shared.containsKey(type)) {
            shared.put(type, maker.apply(this));
        }
        return type.cast(shared.get(type));
    }

    /** Runs the ticks of a twentieth of a second, and then moves what moves. */
    public void step() {
        clock.steps++;
        touches = touches == null ? new Touches(this) : touches;
        while ((clock.tick + 1) * TICK <= stepTime() + SLACK) {
            clock.tick++;
            touches.tick();
            for (Timers.Timer due = timers.take(clock.tick); due != null; due = timers.take(clock.tick)) {
                entity(due.entity()).timer(due.name());
            }
            events.deliver(time() + SLACK);
        }
        for (Entity entity : moving.toArray(Entity[]::new)) {
            if (!entity.isRemoved()) {
                entity.move();
            }
        }
        players().forEach(player -> Contacts.of(this).feel(player));
        touches.settle();
    }

    /** Has triggers look at an entity again. */
    public void disturb(Entity entity) {
        if (touches != null) {
            touches.disturb(entity);
        }
    }

    /** Gives an entity an input at once. */
    public void deliver(Entity receiver, String input, Input given) {
        if (receiver.isRemoved()) {
            return;
        }
        Consumer<Input> action = receiver.input(input);
        if (action == null) {
            clock.tally.missed(receiver, input);
        } else {
            action.accept(given);
        }
    }

    /** Queues an input for whatever {@code target} names when it arrives. Both are in lower case. */
    public void send(String target, String input, Input given, double delay) {
        events.add(target, null, input, given, delay);
    }

    public void send(Entity receiver, String input, Input given, double delay) {
        events.add(receiver.name(), receiver, input, given, delay);
    }

    /** Drops the waiting events that an entity has fired. */
    public void cancelEvents(Entity caller) {
        events.pending.removeIf(event -> event.given().caller() == caller);
    }

    /** Whom an event reaches: those of a name, else those of a class. */
    public List<Entity> targets(String target, Input given) {
        List<Entity> named = find(target, given.caller(), given);
        return named.isEmpty() ? names.ofClass(target) : named;
    }

    /** Those with a name in any case, which may be {@code !self}, {@code !player} and the like. */
    public List<Entity> find(String name, Entity self, Input given) {
        String pattern = Text.lower(name);
        if (!pattern.startsWith("!")) {
            return names.named(pattern);
        }
        Entity meant =
                switch (pattern) {
                    case "!self" -> self;
                    case "!caller" -> given.caller();
                    case "!activator" -> given.activator();
                    case "!player", "!pvsplayer" -> player(given.activator());
                    default -> null;
                };
        return meant == null || meant.isRemoved() ? List.of() : List.of(meant);
    }

    /** The first of {@link #find}, or null. */
    public Entity first(String name, Entity self, Input given) {
        List<Entity> found = find(name, self, given);
        return found.isEmpty() ? null : found.getFirst();
    }

    /** The first with a name, or null. */
    public Entity first(String name) {
        return first(name, null, new Input("", null, null));
    }

    public List<Entity> ofClass(String pattern) {
        return names.ofClass(pattern);
    }

    /** Those inside the map, in the order that they came. */
    public List<Player> players() {
        return List.copyOf(players);
    }

    /** The activator if that is a player, else the first player inside, else null. */
    public Player player(Entity activator) {
        if (activator instanceof Player player && !player.isRemoved()) {
            return player;
        }
        return players.isEmpty() ? null : players.getFirst();
    }

    /** Null if it has been removed. */
    public Entity entity(int id) {
        return id >= 0 && id < byIndex.length ? byIndex[id] : entities.get(id);
    }

    /** By rising ID. */
    public Collection<Entity> entities() {
        return Collections.unmodifiableCollection(entities.values());
    }

    /**
     * Adds a copy of one of the map's entities with some keys different, or an entity of those keys alone if {@code
     * source} is -1. Give it to {@link #spawn} next. It is null, with a warning, if there are too many.
     */
    public Entity create(int source, Map<String, String> keys) {
        return source < 0 || hasRoomFor(1) ? add(make(clock.nextId++, source, keys)) : null;
    }

    /** Whether it can take so many more copies. It warns if not. */
    public boolean hasRoomFor(int copies) {
        boolean hasRoom = entities.size() + copies <= records.size() + MOST_COPIES;
        if (!hasRoom) {
            warn(
                    "too_many_entities",
                    "it has made " + MOST_COPIES + " entities, and makes no more until some are killed");
        }
        return hasRoom;
    }

    /** Numbers the sets of copies that templates make, from 1. */
    public int nextInstance() {
        return ++clock.instances;
    }

    /** Links new entities to their parents, spawns them, parents first, and then activates them. */
    public void spawn(List<Entity> batch) {
        for (Entity entity : batch) {
            String[] parent = entity.keys().text("parentname").split(",", 2);
            if (!entity.isRemoved() && !parent[0].isEmpty()) {
                entity.setParent(first(parent[0]));
                entity.attach(parent.length > 1 ? Text.lower(parent[1]) : "", false);
            }
        }
        List<Entity> ordered = new ArrayList<>(batch);
        ordered.sort(Comparator.comparingInt(Logic::depth));
        ordered.stream().filter(entity -> !entity.isRemoved()).forEach(Entity::spawn);
        ordered.stream().filter(entity -> !entity.isRemoved()).forEach(Entity::activate);
    }

    private static int depth(Entity entity) {
        return entity.parent() == null ? 0 : 1 + depth(entity.parent());
    }

    /** Tells the operators once. */
    public void warn(String code, String causeAndAdvice) {
        if (warnings.size() < MOST_WARNINGS && warnings.add(causeAndAdvice)) {
            host.warn("src2mc::" + code + ": " + map.name() + ": " + causeAndAdvice);
        }
    }

    /** What clients have yet to be told. */
    public News news() {
        return news;
    }

    Entity make(int id, int source, Map<String, String> keys) {
        Keys own = (source < 0 ? new Keys(Map.of(), Map.of()) : written.get(source)).copy(keys);
        Entity entity = Kinds.make(new Birth(this, id, source, own));
        if (source >= 0) {
            records.get(source)
                    .outputs()
                    .forEach(output -> entity.connect(Text.lower(output.event()), Connection.of(output)));
        }
        return entity;
    }

    Entity add(Entity entity) {
        entities.put(entity.id(), entity);
        if (entity.id() < byIndex.length) {
            byIndex[entity.id()] = entity;
        }
        if (entity instanceof Player player) {
            players.add(player);
        }
        names.add(entity);
        changed(entity);
        return entity;
    }

    void forget(Entity entity) {
        entities.remove(entity.id());
        if (entity.id() < byIndex.length) {
            byIndex[entity.id()] = null;
        }
        players.remove(entity);
        names.remove(entity);
        timers.cancelAll(entity.id());
        moving.remove(entity);
        changed(entity);
    }

    void changed(Entity entity) {
        news.changed(entity);
    }

    void setMoving(Entity entity, boolean isMoving) {
        if (isMoving) {
            moving.add(entity);
        } else {
            moving.remove(entity);
        }
    }

    long tickAfter(double seconds) {
        return clock.tick + Math.clamp(Math.round(seconds / TICK), 1, Long.MAX_VALUE / 2);
    }
}

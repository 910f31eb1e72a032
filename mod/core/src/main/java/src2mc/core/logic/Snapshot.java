package src2mc.core.logic;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonDeserializer;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;

/** A running map as JSON, from which it goes on exactly as it would have. {@link Entity} says what is saved. */
public final class Snapshot {
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>(type == Node.class ? List.of() : get(type.getSuperclass()));
            for (Field field : type.getDeclaredFields()) {
                if ((field.getModifiers() & (Modifier.FINAL | Modifier.TRANSIENT | Modifier.STATIC)) == 0) {
                    if (fields.stream().anyMatch(above -> above.getName().equals(field.getName()))) {
                        throw new IllegalStateException(field + " would be saved under the name of another field");
                    }
                    field.setAccessible(true);
                    fields.add(field);
                }
            }
            return fields;
        }
    };

    /** @param fields those that differ from what the constructor gives */
    private record Kept(
            int id, int source, Map<String, String> copied, Map<String, String> changed, JsonObject fields) {}

    /** @param entities those in the map, and those that are gone but that something still names */
    private record Whole(
            Logic.Clock clock,
            List<Kept> entities,
            List<Timers.Timer> timers,
            JsonElement events,
            List<Integer> moving) {}

    private final Map<Integer, Entity> known = new HashMap<>();
    private final Deque<Entity> unwritten = new ArrayDeque<>();
    private final Gson gson;

    private Snapshot() {
        JsonSerializer<Entity> writer = (entity, type, context) -> new JsonPrimitive(note(entity));
        JsonDeserializer<Entity> reader = (id, type, context) -> Objects.requireNonNull(known.get(id.getAsInt()));
        gson = new GsonBuilder()
                .registerTypeHierarchyAdapter(Entity.class, writer)
                .registerTypeHierarchyAdapter(Entity.class, reader)
                .serializeSpecialFloatingPointValues()
                .serializeNulls()
                .create();
    }

    public static JsonObject of(Logic logic) {
        Snapshot snapshot = new Snapshot();
        logic.entities().forEach(snapshot::note);
        JsonElement events =
                snapshot.gson.toJsonTree(logic.events.pending.stream().sorted().toArray(Event[]::new));
        List<Kept> entities = new ArrayList<>();
        while (!snapshot.unwritten.isEmpty()) {
            entities.add(snapshot.keep(logic, snapshot.unwritten.remove()));
        }
        List<Integer> moving = logic.moving.stream().map(Entity::id).toList();
        return snapshot.gson
                .toJsonTree(new Whole(logic.clock, entities, logic.timers.all(), events, moving))
                .getAsJsonObject();
    }

    /**
     * Its players have no bodies yet.
     *
     * @param records the entities that the saved map started with
     * @throws RuntimeException if it is damaged
     */
    public static Logic resume(JsonObject saved, MapData map, List<Entities.Entity> records, Host host) {
        Snapshot snapshot = new Snapshot();
        Whole whole = snapshot.gson.fromJson(saved, Whole.class);
        Logic logic = new Logic(map, records, host);
        logic.clock = whole.clock;
        whole.entities.forEach(kept -> snapshot.known.put(kept.id, logic.make(kept.id, kept.source, kept.copied)));
        whole.entities.forEach(snapshot::restore);
        whole.entities.stream()
                .map(kept -> snapshot.known.get(kept.id))
                .filter(entity -> !entity.isRemoved())
                .forEach(logic::add);
        whole.timers.forEach(
                timer -> logic.timers.set(logic.entity(timer.entity()).id(), timer.name(), timer.tick()));
        whole.moving.forEach(id -> logic.moving.add(logic.entity(id)));
        logic.events.pending.addAll(List.of(snapshot.gson.fromJson(whole.events, Event[].class)));
        return logic;
    }

    private int note(Entity entity) {
        if (known.putIfAbsent(entity.id(), entity) == null) {
            unwritten.add(entity);
        }
        return entity.id();
    }

    private Kept keep(Logic logic, Entity entity) {
        Entity fresh = logic.make(entity.id(), entity.source(), entity.keys().copied);
        JsonObject fields = new JsonObject();
        for (Field field : FIELDS.get(entity.getClass())) {
            Object value = read(field, entity);
            if (!Objects.deepEquals(value, read(field, fresh))) {
                fields.add(field.getName(), gson.toJsonTree(value, field.getGenericType()));
            }
        }
        return new Kept(entity.id(), entity.source(), entity.keys().copied, entity.keys().changed, fields);
    }

    private void restore(Kept kept) {
        Entity entity = known.get(kept.id);
        entity.keys().changed.putAll(kept.changed);
        for (Field field : FIELDS.get(entity.getClass())) {
            if (kept.fields.has(field.getName())) {
                write(field, entity, gson.fromJson(kept.fields.get(field.getName()), field.getGenericType()));
            }
        }
    }

    private static Object read(Field field, Entity entity) {
        try {
            return field.get(entity);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void write(Field field, Entity entity, Object value) {
        try {
            field.set(entity, value);
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}

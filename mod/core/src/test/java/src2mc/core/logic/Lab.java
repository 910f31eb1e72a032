package src2mc.core.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import src2mc.core.Fixtures;
import src2mc.core.bundle.Bundle;
import src2mc.core.logic.rules.Globals;
import src2mc.core.net.Cue;
import src2mc.core.net.Described;
import src2mc.core.net.Message;
import src2mc.core.net.Mirror;
import src2mc.core.net.Mirrors;
import src2mc.core.net.Protocol;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;
import src2mc.core.table.MapData;
import src2mc.core.world.Refusal;

/** A map of a few entities, written as text, whose every step is saved, resumed and sent to a client. */
public final class Lab implements Host {
    /** What arrived, as {@code target.input(value)}. */
    public final List<String> arrived = new ArrayList<>();

    public final List<String> warnings = new ArrayList<>();
    public final List<Cue> cues = new ArrayList<>();
    public final Mirrors mirrors = new Mirrors();

    private static MapData courtyard;

    private final Map<UUID, Avatar> avatars = new HashMap<>();
    private final Globals globals = new Globals();
    private Logic logic;

    /** Each entity is its class and then its keys: {@code "logic_relay targetname=a OnTrigger=b,Kill,,0,-1"}. */
    public Lab(String... entities) {
        this(Stream.of(entities).map(Lab::entity).toList());
    }

    /** The demo's courtyard gives the tables. */
    public Lab(List<Entities.Entity> entities) {
        this(courtyard(), entities);
    }

    public Lab(MapData map, List<Entities.Entity> entities) {
        logic = Logic.start(map, entities, this, 1, false);
        mirrors.listen((placement, cue) -> cues.add(cue));
        tell(true);
    }

    public static synchronized MapData courtyard() {
        if (courtyard == null) {
            courtyard = MapData.read(Bundle.open(Fixtures.demo()), "demo_courtyard");
        }
        return courtyard;
    }

    /** A value runs up to the next key. {@code box=x y z x y z} gives it a solid brush, in Source's units. */
    public static Entities.Entity entity(String text) {
        List<List<String>> keys = new ArrayList<>();
        List<Entities.Output> outputs = new ArrayList<>();
        List<Entities.Brush> brushes = new ArrayList<>();
        for (String pair : ("classname=" + text).split(" +(?=[\\w.]+=)")) {
            String[] parts = pair.split("=", 2);
            String[] fields = parts[1].split(",", -1);
            keys.add(List.of(parts[0], parts[1]));
            if (fields.length == 5) {
                outputs.add(new Entities.Output(
                        parts[0], fields[0], fields[1], fields[2], Text.number(fields[3]), Text.integer(fields[4])));
            } else if (parts[0].equals("box")) {
                keys.add(List.of("model", "*1"));
                brushes.add(box(Text.numbers(parts[1], 6)));
            }
        }
        return new Entities.Entity(keys, outputs, brushes);
    }

    private static Entities.Brush box(float[] ends) {
        return new Entities.Brush(1, new float[][] {
            {1, 0, 0, ends[3] / 32}, {-1, 0, 0, -ends[0] / 32},
            {0, 1, 0, ends[5] / 32}, {0, -1, 0, -ends[2] / 32},
            {0, 0, -1, ends[4] / 32}, {0, 0, 1, -ends[1] / 32}
        });
    }

    /** It and its entities are replaced at every step, so keep neither. */
    public Logic logic() {
        return logic;
    }

    public Mirror mirror() {
        return mirrors.of(0);
    }

    /** Adds a player. */
    public Puppet enter(Vec3 feet) {
        Puppet puppet = new Puppet(new UUID(0, avatars.size()), feet);
        avatars.put(puppet.id(), puppet);
        Player.enter(logic, puppet);
        return puppet;
    }

    /** Sends an input, with the first player as its activator, and runs a step. */
    public Lab fire(String target, String input, String value) {
        logic.send(Text.lower(target), Text.lower(input), new Input(value, logic.player(null), null), 0);
        return run(Logic.STEP);
    }

    public Lab fire(String target, String input) {
        return fire(target, input, "");
    }

    public Lab run(double seconds) {
        for (long left = Math.round(seconds / Logic.STEP); left > 0; left--) {
            logic.players().forEach(player -> player.embody(avatars.get(player.who())));
            logic.step();
            tell(false);
            JsonObject saved =
                    JsonParser.parseString(Snapshot.of(logic).toString()).getAsJsonObject();
            logic = Snapshot.resume(saved, logic.map(), logic.records(), this);
            logic.players().forEach(player -> player.embody(avatars.get(player.who())));
            List<Described> resumed = logic.news().takeChanges();
            assertEquals(List.copyOf(mirror().entities()), resumed, "a resumed map tells what the client knows");
        }
        return this;
    }

    /** Returns and forgets what has arrived at a target, as {@code input(value)}. It need not exist. */
    public List<String> take(String target) {
        List<String> own =
                arrived.stream().filter(line -> line.startsWith(target + ".")).toList();
        arrived.removeAll(own);
        return own.stream().map(line -> line.substring(target.length() + 1)).toList();
    }

    private void tell(boolean isFresh) {
        List<Cue> given =
                logic.news().takeCues().stream().map(News.Addressed::cue).toList();
        String hash = logic.map().table("entities").orElseThrow().hash();
        mirrors.rest();
        try {
            mirrors.apply(Protocol.encode(new Message.Update(
                    0, isFresh, hash, logic.stepTime(), logic.news().takeChanges(), given)));
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        }
    }

    @Override
    public void warn(String line) {
        warnings.add(line);
    }

    @Override
    public Globals globals() {
        return globals;
    }

    @Override
    public void trace(Event event, List<Entity> receivers) {
        arrived.add(event.target() + "." + event.input() + "(" + event.given().value() + ")");
    }
}

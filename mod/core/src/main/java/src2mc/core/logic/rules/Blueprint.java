package src2mc.core.logic.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Keys;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Text;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.core.table.Entities;

/**
 * A template's members, and how their copies differ from them. A member that some member names gets a suffix such as
 * {@code &0002}, and so does each key and connection that names it, so that each set of copies keeps to itself.
 */
final class Blueprint {
    /** @param naming its keys that start with one of the names that get a suffix */
    private record Member(int source, Pose pose, Map<String, String> naming) {}

    private final Logic logic;
    private final Set<String> suffixed = new HashSet<>();
    private final List<Member> members = new ArrayList<>();

    Blueprint(Logic logic, List<Integer> sources, boolean fixesNames) {
        this.logic = logic;
        List<Entities.Entity> records =
                sources.stream().map(logic.records()::get).toList();
        if (fixesNames) {
            records.stream().flatMap(Blueprint::mentions).forEach(suffixed::add);
            suffixed.retainAll(records.stream()
                    .map(record -> Text.lower(record.get("targetname")))
                    .collect(Collectors.toSet()));
        }
        for (int source : sources) {
            Keys keys = Keys.of(logic.records().get(source));
            Map<String, String> naming = new HashMap<>(keys.written());
            naming.remove("classname");
            naming.values().removeIf(value -> !suffixed.contains(head(value)));
            members.add(new Member(source, Pose.of(keys.vector("origin"), keys.vector("angles")), naming));
        }
    }

    /** Adds and spawns a set of copies. The map must have room for them. */
    List<Entity> build(Pose move, int instance) {
        String digits = Integer.toString(instance);
        String suffix = "&" + "0".repeat(Math.max(0, 4 - digits.length())) + digits;
        List<Entity> copies = new ArrayList<>();
        for (Member member : members) {
            Entity copy = logic.create(member.source, keysOf(member, move, suffix));
            copy.reconnect(one -> suffixed.contains(one.target()) ? one.to(one.target() + suffix) : one);
            copies.add(copy);
        }
        logic.spawn(copies);
        return copies;
    }

    private static Map<String, String> keysOf(Member member, Pose move, String suffix) {
        Map<String, String> keys = new HashMap<>(member.naming);
        keys.replaceAll((key, value) ->
                new StringBuilder(value).insert(headLength(value), suffix).toString());
        if (!move.equals(Pose.IDENTITY)) {
            Pose pose = member.pose.then(move);
            keys.put("origin", text(pose.origin()));
            keys.put("angles", text(pose.angles()));
        }
        return keys;
    }

    private static Stream<String> mentions(Entities.Entity record) {
        Stream<String> values = record.keyvalues().stream()
                .filter(pair -> !List.of("targetname", "classname").contains(Text.lower(pair.getFirst())))
                .map(List::getLast);
        return Stream.concat(values, record.outputs().stream().map(Entities.Output::target))
                .map(Blueprint::head);
    }

    /** A value names an entity up to its first comma, as in {@code parent,attachment}. */
    private static String head(String value) {
        return Text.lower(value.substring(0, headLength(value)));
    }

    private static int headLength(String value) {
        int comma = value.indexOf(',');
        return comma < 0 ? value.length() : comma;
    }

    private static String text(Vec3 vector) {
        return (float) vector.x() + " " + (float) vector.y() + " " + (float) vector.z();
    }
}

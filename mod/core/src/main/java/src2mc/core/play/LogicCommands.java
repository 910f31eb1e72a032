package src2mc.core.play;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.UUID;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.Text;
import src2mc.core.space.Vec3;
import src2mc.core.world.Placement;
import src2mc.core.world.Refusal;

/**
 * What {@code /src2mc logic} does in one world. Each returns the lines of its answer. Without an ID, a command means
 * the placement nearest {@code where}, the caller's place in the world.
 */
public final class LogicCommands {
    private static final int MOST_UNHANDLED_SHOWN = 40;

    private final Director director;

    public LogicCommands(Director director) {
        this.director = director;
    }

    public List<String> start(OptionalInt id, Vec3 where) throws Refusal {
        Placement placement = choose(id, where);
        director.start(placement.id());
        return List.of("Started " + placement + "; its clock runs while a player is inside");
    }

    public List<String> stop(OptionalInt id, Vec3 where) throws Refusal {
        Placement placement = choose(id, where);
        director.stop(placement.id());
        return List.of("Stopped " + placement);
    }

    /** Without an ID, every placement here. */
    public List<String> status(OptionalInt id) throws Refusal {
        List<Placement> placements = id.isPresent()
                ? List.of(known(id.getAsInt()))
                : director.scenery().index().placements();
        List<String> lines = new ArrayList<>();
        for (Placement placement : placements) {
            if (director.logic(placement.id()).isPresent()) {
                lines.addAll(describe(director.showing(placement.id())));
            } else {
                lines.add(placement
                        + (director.isShelved(placement.id()) ? ": saved until its bundle is installed" : ": stopped"));
            }
        }
        return lines.isEmpty() ? List.of("No map is placed here.") : lines;
    }

    /** @param player the activator, if they are inside; or null */
    public List<String> fire(OptionalInt id, Vec3 where, UUID player, String target, String input, String value)
            throws Refusal {
        Showing showing = director.showing(choose(id, where).id());
        Logic logic = showing.logic();
        Player activator = showing.player(player);
        Input given = new Input(value, activator, activator);
        List<Entity> receivers = logic.targets(Text.lower(target), given);
        if (receivers.isEmpty()) {
            throw new Refusal(
                    "no_such_entity",
                    "nothing in " + logic.map().name() + " has the name or class " + target
                            + "; a * at the end matches any rest");
        }
        logic.send(Text.lower(target), Text.lower(input), given, 0);
        long handling = receivers.stream()
                .filter(entity -> entity.handles(Text.lower(input)))
                .count();
        return List.of("Sent %s to %s; entities: %d; that handle it: %d%s"
                .formatted(
                        input,
                        target,
                        receivers.size(),
                        handling,
                        showing.present().isEmpty() ? "; it arrives when a player is inside" : ""));
    }

    public List<String> trace(OptionalInt id, Vec3 where, boolean isOn) throws Refusal {
        Placement placement = choose(id, where);
        director.showing(placement.id()).setTraced(isOn);
        return List.of((isOn ? "Tracing " : "No longer tracing ") + placement);
    }

    private static List<String> describe(Showing showing) {
        Logic logic = showing.logic();
        int players = showing.present().size();
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "%s: %s at %.2f s; players: %d; entities: %d; events: %d; waiting: %d",
                showing.placed().placement(),
                players == 0 ? "paused" : "running",
                logic.stepTime(),
                players,
                logic.entities().size(),
                logic.tally().events(),
                logic.pendingEvents()));
        SortedMap<String, Long> unhandled = logic.tally().unhandled();
        unhandled.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MOST_UNHANDLED_SHOWN)
                .forEach(kind -> lines.add("  unhandled " + kind.getKey() + ": " + kind.getValue()));
        if (unhandled.size() > MOST_UNHANDLED_SHOWN) {
            lines.add("  rarer kinds: " + (unhandled.size() - MOST_UNHANDLED_SHOWN));
        }
        return lines;
    }

    private Placement choose(OptionalInt id, Vec3 where) throws Refusal {
        if (id.isPresent()) {
            return known(id.getAsInt());
        }
        return director.scenery().placed().stream()
                .min(Comparator.comparingDouble(placed -> Showing.distance(placed, where)))
                .orElseThrow(() -> new Refusal("no_such_placement", "no loaded map is placed here; `place` places one"))
                .placement();
    }

    private Placement known(int id) throws Refusal {
        return director.scenery()
                .index()
                .find(id)
                .orElseThrow(() -> new Refusal(
                        "no_such_placement", "there is no #" + id + " here; `status` lists the placements"));
    }
}

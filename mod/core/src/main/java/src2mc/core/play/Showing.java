package src2mc.core.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Event;
import src2mc.core.logic.Host;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.logic.rules.Globals;
import src2mc.core.logic.screen.Wipe;
import src2mc.core.space.Bounds;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;
import src2mc.core.table.MapInfo;
import src2mc.core.world.Scenery;

/** One placement whose logic runs, and the players inside it. */
final class Showing implements Host {
    private static final int MOST_TRACED_IN_A_STEP = 20;
    /** Blocks around what is drawn that still count as inside: half the gap between the maps of a chain. */
    private static final int MARGIN = 16;
    /** One who is inside stays so this far above and below, where maps have their skies and pits. */
    private static final int HEADROOM = 128;

    private final Scenery.Placed placed;
    private final MapFrame frame;
    private final Bounds bounds;
    private final Globals globals;
    private final Consumer<String> report;
    private final List<Journey> journeys = new ArrayList<>();
    private final Logic logic;
    private boolean isTraced;
    private int traced;

    Showing(Scenery.Placed placed, Globals globals, Consumer<String> report, Function<Host, Logic> maker) {
        this.placed = placed;
        this.globals = globals;
        this.report = report;
        frame = MapFrame.of(placed);
        bounds = bounds(placed);
        logic = maker.apply(this);
    }

    static Bounds bounds(Scenery.Placed placed) {
        MapInfo info = placed.map().info();
        return Objects.requireNonNullElse(info.bounds(), Bounds.of(info.anchor()))
                .shifted(placed.placement().origin());
    }

    static double distance(Scenery.Placed placed, Vec3 point) {
        return bounds(placed).distance(point.x(), point.y(), point.z());
    }

    static String entitiesHash(MapData map) {
        return map.table("entities").orElseThrow().hash();
    }

    int id() {
        return placed.placement().id();
    }

    Scenery.Placed placed() {
        return placed;
    }

    Logic logic() {
        return logic;
    }

    /** Or null. */
    Player player(UUID who) {
        for (Player player : logic.players()) {
            if (player.who().equals(who)) {
                return player;
            }
        }
        return null;
    }

    /** Those who are in the world now, and not only remembered. */
    List<Player> present() {
        return logic.players().stream()
                .filter(player -> player.avatar() != null)
                .toList();
    }

    /** How well it holds a participant: the least claim wins, and infinity is none. */
    double claim(Participant participant) {
        Vec3 feet = participant.feet();
        double distance = bounds.distance(feet.x(), feet.y(), feet.z());
        if (player(participant.id()) == null) {
            return distance <= MARGIN ? distance : Double.POSITIVE_INFINITY;
        }
        double aside = bounds.distance(feet.x(), bounds.min().y(), feet.z());
        return aside <= MARGIN && distance <= HEADROOM ? distance - 1 : Double.POSITIVE_INFINITY;
    }

    /**
     * Steps if anyone is inside. A player who has left the world alive is remembered until the map goes on without them, so
     * a game that is quit resumes as it was.
     */
    boolean step(List<Participant> inside, Set<UUID> inWorld) {
        for (Player player : logic.players()) {
            boolean hasDied = player.avatar() != null && player.avatar().health() <= 0;
            if (inside.isEmpty() && !inWorld.contains(player.who()) && !hasDied) {
                player.disembody();
            } else if (inside.stream().noneMatch(one -> one.id().equals(player.who()))) {
                dismiss(player);
            }
        }
        if (inside.isEmpty()) {
            return false;
        }
        List<Embodiment> bodies = inside.stream().map(this::seat).toList();
        traced = 0;
        logic.step();
        bodies.forEach(Embodiment::finish);
        return true;
    }

    Embodiment seat(Participant participant) {
        Embodiment body = new Embodiment(participant, frame);
        Player player = player(participant.id());
        if (player == null) {
            Player.enter(logic, body);
        } else {
            player.embody(body);
        }
        return body;
    }

    void dismiss(Player player) {
        logic.news().cue(new Wipe(), player);
        // Source's player outlives death, and so does what it carries.
        List.copyOf(player.children()).forEach(child -> child.setParent(null));
        player.remove();
    }

    /** Undoes what it has done to its players' bodies. */
    void close() {
        logic.players().forEach(Player::disembody);
    }

    List<Journey> takeJourneys() {
        List<Journey> taken = List.copyOf(journeys);
        journeys.clear();
        return taken;
    }

    void setTraced(boolean isOn) {
        isTraced = isOn;
    }

    @Override
    public void warn(String line) {
        report.accept(line);
    }

    @Override
    public Globals globals() {
        return globals;
    }

    @Override
    public void changeLevel(Player player, String map, Entity landmark) {
        if (journeys.stream().noneMatch(journey -> journey.player() == player)) {
            journeys.add(Journey.of(this, player, map, landmark));
        }
    }

    @Override
    public void trace(Event event, List<Entity> receivers) {
        if (!isTraced || ++traced > MOST_TRACED_IN_A_STEP + 1) {
            return;
        }
        String what = traced > MOST_TRACED_IN_A_STEP
                ? "more events in this tick are not shown"
                : "%s -> %s.%s(%s), reaching %d"
                        .formatted(
                                Objects.toString(event.given().caller(), "command"),
                                event.target(),
                                event.input(),
                                event.given().value(),
                                receivers.size());
        report.accept(String.format(Locale.ROOT, "#%d %.2f s: %s", id(), logic.time(), what));
    }
}

package src2mc.neoforge;

import java.util.List;
import java.util.Optional;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import src2mc.core.net.Message;
import src2mc.core.net.Protocol;
import src2mc.core.play.Director;
import src2mc.core.rig.Berths;
import src2mc.core.rig.Footing;
import src2mc.core.rig.Load;
import src2mc.core.rig.Rigging;
import src2mc.core.world.Bodies;
import src2mc.core.world.Refusal;
import src2mc.core.world.Scenery;

/** Runs the logic of one of the server's levels, and keeps its collision in step with it. */
final class LevelLogic {
    private final ServerLevel level;
    private final Director director;
    private final Optional<Rigging> rigging;
    private volatile Footing footing = Footing.EMPTY;
    private List<Load> loads = List.of();
    private boolean hasWarned;

    LevelLogic(ServerLevel level, Director director) {
        this.level = level;
        this.director = director;
        rigging = Bridges.LOADED.map(bridge -> new Rigging(bridge.workshop(level), this::report));
    }

    Director director() {
        return director;
    }

    Footing footing() {
        return footing;
    }

    /** Follows a change to the maps or to which of them run, which may come between steps. */
    void see(Scenery scenery) {
        director.see(scenery);
        Bodies bodies = footing.bodies().with(scenery, director.mirrors());
        if (bodies != footing.bodies() && rigging.isPresent()) {
            loads = Load.all(bodies);
        }
        footing = footing.with(bodies, footing.berths());
    }

    void step(Scenery scenery, List<Visitor> visitors) {
        director.tick(scenery, visitors);
        see(scenery);
        if (rigging.isPresent()) {
            announce(rigging.get()
                    .tick(loads, visitors.stream().map(Visitor::feet).toList()));
        } else if (!hasWarned && !footing.bodies().moving().isEmpty()) {
            hasWarned = true;
            report(Bridges.lack());
        }
    }

    /** Their client may have a new level, which knows nothing, or may have missed a stop while they were dead. */
    void greet(ServerPlayer player) {
        director.forget(player.getUUID());
        Sceneries.of(level).index().placements().stream()
                .filter(placement -> director.logic(placement.id()).isEmpty())
                .forEach(stopped -> Channel.LOGIC.send(player, Protocol.encode(new Message.Stopped(stopped.id()))));
        Channel.BERTHS.send(player, footing.berths().encode());
    }

    /** An honest client is refused too, when it lags, so nobody is told or dropped. */
    void receive(ServerPlayer player, byte[] request) {
        try {
            director.receive(new Visitor(player), request);
        } catch (Refusal refusal) {
            Src2mc.LOG.debug(refusal.getMessage());
        }
    }

    List<String> moverStatus() {
        Bodies bodies = footing.bodies();
        return List.of(
                "Solid movers and props of running maps: %d where they were compiled, %d elsewhere"
                        .formatted(bodies.resting().size(), bodies.loose().size()),
                rigging.map(Rigging::status).orElseGet(Bridges::lack));
    }

    void stop() {
        rigging.ifPresent(Rigging::scrapAll);
    }

    private void announce(Berths berths) {
        if (!berths.equals(footing.berths())) {
            footing = footing.with(footing.bodies(), berths);
            Channel.BERTHS.broadcast(level, berths.encode());
        }
    }

    private void report(String line) {
        Operators.tell(level.getServer(), line);
    }
}

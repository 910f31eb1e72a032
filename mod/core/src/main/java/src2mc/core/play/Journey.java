package src2mc.core.play;

import java.util.Comparator;
import java.util.Optional;
import src2mc.core.library.MapName;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;
import src2mc.core.logic.Text;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapInfo;
import src2mc.core.world.Scenery;

/**
 * A level change that a map has asked for.
 *
 * @param landmark the name that both maps share, or empty
 * @param offset of the player's feet from that landmark
 */
record Journey(Showing from, Player player, Participant traveller, MapName map, String landmark, Vec3 offset) {
    static Journey of(Showing from, Player player, String map, Entity landmark) {
        return new Journey(
                from,
                player,
                ((Embodiment) player.avatar()).participant(),
                new MapName(from.placed().placement().map().campaign(), Text.lower(map)),
                landmark == null ? "" : landmark.name(),
                landmark == null ? Vec3.ZERO : player.avatar().feet().minus(landmark.origin()));
    }

    /** The nearest placement of the next map, in this campaign if it has one. */
    Optional<Scenery.Placed> destination(Scenery scenery) {
        return scenery.placed().stream()
                .filter(placed -> placed.placement().map().map().equalsIgnoreCase(map.map()))
                .min(Comparator.comparing((Scenery.Placed placed) ->
                                !placed.placement().map().campaign().equals(map.campaign()))
                        .thenComparingDouble(placed -> Showing.distance(placed, traveller.feet())));
    }

    /** Without the landmark, the player arrives at the map's start. */
    void arrive(Showing to) {
        from.dismiss(player);
        MapFrame frame = MapFrame.of(to.placed());
        Optional<Entity> mark = to.logic().ofClass("info_landmark").stream()
                .filter(entity -> !landmark.isEmpty() && entity.name().equals(landmark))
                .findFirst();
        Embodiment body = new Embodiment(traveller, frame);
        if (mark.isPresent()) {
            body.setVelocity(body.velocity());
            body.teleport(mark.get().origin().plus(offset), body.angles());
        } else {
            MapInfo.Start start = to.placed().map().info().start();
            float[] feet = start.position();
            body.setVelocity(Vec3.ZERO);
            body.teleport(Vec3.ofBlocks(feet[0], feet[1], feet[2]), new Vec3(start.pitch(), start.yaw(), 0));
        }
        body.finish();
        Optional.ofNullable(to.player(traveller.id())).ifPresent(Player::remove);
        to.seat(traveller);
    }
}

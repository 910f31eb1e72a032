package src2mc.core.logic;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** A player inside the map. */
public final class Player extends Entity {
    private final UUID who;
    private transient Avatar avatar;

    public Player(Birth birth) {
        super(birth);
        who = UUID.fromString(keys.text("who"));
    }

    /** Adds a player to a map. */
    public static Player enter(Logic logic, Avatar avatar) {
        Player player = (Player) logic.create(
                -1, Map.of("classname", "player", "who", avatar.id().toString()));
        player.embody(avatar);
        logic.spawn(List.of(player));
        return player;
    }

    public UUID who() {
        return who;
    }

    /** It has one in every step. */
    public Avatar avatar() {
        return avatar;
    }

    /** Gives it its body for the next step, and takes that body's place. */
    public void embody(Avatar body) {
        avatar = body;
        setPose(Pose.of(body.feet(), new Vec3(0, body.angles().y(), 0)));
    }
}

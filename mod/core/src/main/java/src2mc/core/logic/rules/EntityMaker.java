package src2mc.core.logic.rules;

import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** {@code env_entity_maker}: has a template make its copies here, or at another entity. */
final class EntityMaker extends Entity {
    private static final int REPEATS = 1;
    private static final int WAITS_FOR_REMOVAL = 2;
    private static final int REPEATS_IN_SIGHT = 4;
    private static final int FORCED_NEEDS_ROOM = 8;
    private static final int FORCED_NEEDS_NO_WITNESS = 16;
    private static final double CHECK_INTERVAL = 0.5;

    /** The first of the latest copies. */
    private Entity latest;

    private Vec3 latestStart;

    EntityMaker(Birth birth) {
        super(birth);
    }

    @Override
    protected void activate() {
        if (hasFlag(REPEATS)) {
            // Not at once, since a maker may be among its own copies.
            after(0, "first");
        }
    }

    @Override
    protected void timer(String timer) {
        after(CHECK_INTERVAL, "check");
        boolean waits = hasFlag(WAITS_FOR_REMOVAL) && isLatestAlive()
                || !hasRoom()
                || !hasFlag(REPEATS_IN_SIGHT) && isWatched();
        if (timer.equals("first") || !waits) {
            make(pose());
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "forcespawn" -> in -> force();
            case "forcespawnatentityorigin" -> this::makeAtEntity;
            default -> super.input(input);
        };
    }

    private void force() {
        if (hasFlag(FORCED_NEEDS_ROOM) && !hasRoom() || hasFlag(FORCED_NEEDS_NO_WITNESS) && isWatched()) {
            fire("onentityfailedspawn", this);
        } else {
            make(pose());
        }
    }

    private void makeAtEntity(Input in) {
        if (logic.first(in.value(), this, in) instanceof Entity place) {
            make(place.pose());
        }
    }

    private void make(Pose place) {
        List<Entity> copies = logic.first(keys.text("entitytemplate")) instanceof Template template
                ? template.copyTo(place)
                : List.of();
        if (!copies.isEmpty()) {
            latest = copies.getFirst();
            latestStart = latest.origin();
            fire("onentityspawned", this);
        }
    }

    private boolean isLatestAlive() {
        return latest != null && !latest.isRemoved();
    }

    private boolean hasRoom() {
        return !isLatestAlive() || !latest.origin().equals(latestStart);
    }

    private boolean isWatched() {
        return logic.players().stream()
                .map(Player::avatar)
                .anyMatch(body -> Pose.of(Vec3.ZERO, body.angles()).forward().dot(origin().minus(body.eye())) > 0);
    }
}

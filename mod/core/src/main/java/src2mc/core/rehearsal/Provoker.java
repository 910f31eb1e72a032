package src2mc.core.rehearsal;

import java.util.ArrayDeque;
import java.util.Deque;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.space.Vec3;

/** Takes a player round a map's triggers, buttons and doors, four in a second, and sets each off. */
final class Provoker {
    private static final int STEPS_AT_EACH = 5;
    private static final int LEAST_STEPS_IN_A_ROUND = 200;

    private final Logic logic;
    private final Player player;
    private final Deque<Entity> round = new ArrayDeque<>();
    private long steps;

    Provoker(Logic logic, Player player) {
        this.logic = logic;
        this.player = player;
    }

    void step() {
        if (round.isEmpty() && steps % LEAST_STEPS_IN_A_ROUND == 0) {
            logic.entities().stream().filter(Provoker::isProvoked).forEach(round::add);
        }
        if (steps++ % STEPS_AT_EACH == 0 && round.poll() instanceof Entity next && !next.isRemoved()) {
            provoke(next);
        }
    }

    private static boolean isProvoked(Entity entity) {
        return isTrigger(entity)
                || isButton(entity)
                || entity.isUsable()
                || entity.className().startsWith("func_door");
    }

    private static boolean isTrigger(Entity entity) {
        return entity.className().startsWith("trigger");
    }

    private static boolean isButton(Entity entity) {
        return entity.className().endsWith("button");
    }

    /** Outputs are also fired outright, since a trigger may be disabled or filtered, and a button locked. */
    private void provoke(Entity entity) {
        if (isTrigger(entity)) {
            Vec3 middle =
                    entity.pose().apply(BrushVolume.of(logic, entity).bounds().middle());
            player.teleport(middle, player.avatar().angles());
        } else {
            entity.use(player, player);
        }
        if (isTrigger(entity) || isButton(entity)) {
            entity.outputs().forEach(output -> entity.fire(output, player));
        }
    }
}

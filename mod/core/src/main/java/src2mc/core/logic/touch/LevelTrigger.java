package src2mc.core.logic.touch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;

/** {@code trigger_changelevel}: asks the server to take a player to the next map. */
final class LevelTrigger extends Trigger {
    private static final int NO_TOUCH = 2;
    private static final int CHAPTER = 4;

    /** Those who must step out before it takes them: they arrived in it, or it has had its turn. */
    private List<Entity> spared = new ArrayList<>();

    LevelTrigger(Birth birth) {
        super(birth);
    }

    @Override
    protected boolean isTouchedBy(Entity other) {
        return other instanceof Player;
    }

    @Override
    protected void touched(Entity other) {
        Player player = (Player) other;
        boolean isShut = hasFlag(NO_TOUCH) || hasFlag(CHAPTER) && !logic.isTransition();
        if (!isShut
                && !spared.contains(player)
                && (player.isArriving() || !player.avatar().isGhost() && take(player))) {
            spared.add(player);
        }
    }

    @Override
    void release(Entity other) {
        spared.remove(other);
        super.release(other);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("changelevel") ? in -> Console.meant(logic, in).forEach(this::take) : super.input(input);
    }

    /** Where volumes have the landmark's name, only a player in one of them goes. */
    private boolean take(Player player) {
        List<Entity> named = logic.find(keys.text("landmark"), this, new Input("", null, null));
        List<Entity> volumes = ofClass(named, "trigger_transition");
        if (!volumes.isEmpty()
                && volumes.stream()
                        .noneMatch(volume -> BrushVolume.of(logic, volume).overlaps(volume.pose(), player.hull()))) {
            return false;
        }
        fire("onchangelevel", player);
        List<Entity> landmarks = ofClass(named, "info_landmark");
        logic.host().changeLevel(player, keys.text("map"), landmarks.isEmpty() ? null : landmarks.getFirst());
        return true;
    }

    private static List<Entity> ofClass(List<Entity> entities, String className) {
        return entities.stream()
                .filter(entity -> entity.className().equals(className))
                .toList();
    }
}

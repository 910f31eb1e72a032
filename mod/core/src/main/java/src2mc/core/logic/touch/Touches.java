package src2mc.core.logic.touch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/**
 * Works out who is in which of a map's triggers. Between steps all of it follows from the entities, so none of it is
 * saved.
 */
public final class Touches {
    private static final Comparator<Entity> BY_ID = Comparator.comparingInt(Entity::id);

    private record Hit(Trigger trigger, double share) {}

    private final Logic logic;
    private final TriggerGrid forPlayers = new TriggerGrid();
    private final TriggerGrid forMovers = new TriggerGrid();
    private final SortedSet<Trigger> occupied = new TreeSet<>(BY_ID);
    private final SortedSet<Trigger> changed = new TreeSet<>(BY_ID);
    private final SortedSet<Entity> movers = new TreeSet<>(BY_ID);
    private boolean havePlayersMoved = true;

    public Touches(Logic logic) {
        this.logic = logic;
        for (Entity entity : logic.entities()) {
            if (entity instanceof Trigger trigger) {
                file(trigger);
                if (!trigger.occupants().isEmpty()) {
                    occupied.add(trigger);
                }
            }
        }
    }

    /** Notes that an entity has moved, or that a trigger has come, gone or been switched. */
    public void disturb(Entity entity) {
        if (entity instanceof Trigger trigger) {
            changed.add(trigger);
        } else if (entity instanceof Player) {
            havePlayersMoved = true;
        } else if (!forMovers.isEmpty()) {
            movers.add(entity);
        }
    }

    /** Starts one of Source's ticks. A trigger is touched in each, since maps count on windows that short. */
    public void tick() {
        fileChanges();
        if (havePlayersMoved) {
            havePlayersMoved = false;
            logic.players().forEach(this::survey);
        }
        if (!occupied.isEmpty()) {
            List.copyOf(occupied).forEach(Trigger::touchOccupants);
            occupied.removeIf(trigger -> trigger.occupants().isEmpty());
        }
    }

    /** Ends a step, in which movers have moved. */
    public void settle() {
        fileChanges();
        while (!movers.isEmpty()) {
            survey(movers.removeFirst());
        }
        havePlayersMoved = true;
    }

    private void fileChanges() {
        while (!changed.isEmpty()) {
            Trigger trigger = changed.removeFirst();
            file(trigger);
            trigger.occupants().forEach(this::disturb);
            havePlayersMoved = true;
        }
    }

    private void file(Trigger trigger) {
        if (trigger.isRemoved() || !trigger.isEnabled()) {
            forPlayers.remove(trigger);
            forMovers.remove(trigger);
            return;
        }
        Cuboid extent = trigger.extent();
        forPlayers.put(trigger, extent);
        if (trigger.hasFlag(Trigger.EVERYTHING)) {
            forMovers.put(trigger, extent);
        }
    }

    /** A fast player enters all that lay on their way, in order, until one of those sends them elsewhere. */
    private void survey(Player player) {
        Cuboid hull = player.hull();
        leave(player, trigger -> trigger.holds(hull));
        Vec3 feet = player.avatar().feet();
        for (Hit hit : hits(player, hull)) {
            havePlayersMoved = true;
            occupied.add(hit.trigger);
            hit.trigger.admit(player);
            hit.trigger.touch(player);
            if (!player.avatar().feet().equals(feet)) {
                leave(player, trigger -> trigger.holds(player.hull()));
                break;
            }
        }
        player.endStride();
    }

    private List<Hit> hits(Player player, Cuboid hull) {
        Vec3 stride = player.stride();
        Cuboid start = hull.shifted(stride.times(-1));
        List<Hit> hits = new ArrayList<>();
        for (Trigger trigger : forPlayers.meeting(start.union(hull))) {
            if (!trigger.occupants().contains(player)) {
                double share = trigger.volume().sweep(trigger.pose(), start, stride);
                if (share <= 1 && (share > 0 || trigger.holds(hull))) {
                    hits.add(new Hit(trigger, share));
                }
            }
        }
        hits.sort(Comparator.comparingDouble(Hit::share).thenComparing(Hit::trigger, BY_ID));
        return hits;
    }

    private void survey(Entity mover) {
        BrushVolume volume = isSolid(mover) ? BrushVolume.of(logic, mover) : BrushVolume.EMPTY;
        Pose pose = mover.pose();
        Cuboid box = volume.bounds().at(pose);
        Predicate<Trigger> isIn = trigger -> trigger.parent() != mover
                && mover.parent() != trigger
                && volume.overlaps(pose, trigger.extent())
                && trigger.holds(box);
        leave(mover, isIn);
        List<Trigger> near = forMovers.meeting(box);
        near.sort(BY_ID);
        for (Trigger trigger : near) {
            if (!trigger.occupants().contains(mover) && isIn.test(trigger)) {
                occupied.add(trigger);
                trigger.admit(mover);
            }
        }
    }

    private static boolean isSolid(Entity mover) {
        boolean isHollowProp = mover.className().startsWith("prop_")
                && mover.keys().text("solid").equals("0");
        return mover.isSolid() && !mover.isRemoved() && !isHollowProp;
    }

    private void leave(Entity toucher, Predicate<Trigger> isStillIn) {
        for (Trigger trigger : occupied) {
            if (trigger.occupants().contains(toucher) && !isStillIn.test(trigger)) {
                trigger.release(toucher);
            }
        }
    }
}

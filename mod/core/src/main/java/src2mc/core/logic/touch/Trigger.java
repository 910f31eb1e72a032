package src2mc.core.logic.touch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.rules.Filter;
import src2mc.core.net.Fact;
import src2mc.core.space.Cuboid;

/** A volume that notices who is in it. This class itself fires only the outputs that all triggers share. */
public class Trigger extends Entity {
    static final int EVERYTHING = 64;

    private static final int CLIENTS = 1;
    private static final int CLIENTS_IN_VEHICLES = 32;
    private static final int CLIENTS_ON_FOOT = 512;

    private boolean isEnabled;
    private String filterName;
    /** All that overlap it. */
    private List<Entity> occupants = new ArrayList<>();
    /** Those that it admitted as they came. */
    private List<Entity> touchers = new ArrayList<>();
    /** Those that have already touched it in this tick. */
    private final List<Entity> served = new ArrayList<>();

    public Trigger(Birth birth) {
        super(birth);
        isEnabled = !keys.isOn("startdisabled");
        filterName = keys.text("filtername");
    }

    /** Whether its flags and its filter let an entity through. */
    protected boolean admits(Entity other) {
        boolean isAllowed = other instanceof Player
                ? hasFlag(EVERYTHING | CLIENTS | CLIENTS_ON_FOOT) && !isForVehicles()
                : hasFlag(EVERYTHING);
        return isAllowed && Filter.passes(logic, filterName, other);
    }

    /** Whether an entity inside counts for {@link #touched}. */
    protected boolean isTouchedBy(Entity other) {
        return admits(other);
    }

    /** No player is ever in one of Source's vehicles. */
    protected boolean isForVehicles() {
        return hasFlag(CLIENTS_IN_VEHICLES);
    }

    /** Called as one that it admits comes in. */
    protected void entered(Entity other) {}

    /** Called in each tick for each one inside that it admits now. */
    protected void touched(Entity other) {}

    /** Called as one that {@link #entered} leaves, is removed, or has the trigger disabled around it. */
    protected void left(Entity other) {}

    @Override
    protected void spawn() {
        logic.disturb(this);
    }

    @Override
    protected void removed() {
        logic.disturb(this);
    }

    /** It is neither drawn nor solid, so clients need know nothing. */
    @Override
    protected void describe(Consumer<Fact> facts) {}

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "enable" -> in -> setEnabled(true);
            case "disable", "disableandendtouch" -> in -> setEnabled(false);
            case "toggle" -> in -> setEnabled(!isEnabled);
            case "touchtest" -> in -> testTouch();
            case "starttouch" -> in -> startTouch(in.caller());
            case "endtouch" -> in -> endTouch(in.caller());
            default -> super.input(input);
        };
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        filterName = keys.text("filtername");
        logic.disturb(this);
    }

    protected final boolean isEnabled() {
        return isEnabled;
    }

    final BrushVolume volume() {
        return BrushVolume.of(logic, this);
    }

    final Cuboid extent() {
        return volume().bounds().at(pose());
    }

    final boolean holds(Cuboid box) {
        return volume().overlaps(pose(), box);
    }

    final List<Entity> occupants() {
        return occupants;
    }

    final void admit(Entity other) {
        occupants.add(other);
        startTouch(other);
    }

    void release(Entity other) {
        occupants.remove(other);
        if (!isRemoved()) {
            endTouch(other);
        }
    }

    /** Touches it ahead of {@link #touchOccupants}. */
    final void touch(Entity other) {
        served.add(other);
        if (!isRemoved() && isTouchedBy(other)) {
            touched(other);
        }
    }

    final void touchOccupants() {
        for (Entity other : List.copyOf(occupants)) {
            if (other.isRemoved() || isRemoved() || !isEnabled) {
                release(other);
            } else if (!served.contains(other)) {
                touch(other);
            }
        }
        served.clear();
    }

    private void setEnabled(boolean isOn) {
        isEnabled = isOn;
        logic.disturb(this);
    }

    private void testTouch() {
        if (isEnabled) {
            fire(touchers.isEmpty() ? "onnottouching" : "ontouching", this);
        }
    }

    private void startTouch(Entity other) {
        if (other == null || !admits(other)) {
            return;
        }
        fire("onstarttouch", other);
        touchers.removeIf(known -> known.isRemoved() && !occupants.contains(known));
        if (!touchers.contains(other)) {
            touchers.add(other);
            if (touchers.size() == 1) {
                fire("onstarttouchall", other);
            }
            entered(other);
        }
    }

    private void endTouch(Entity other) {
        if (touchers.remove(other)) {
            left(other);
            fire("onendtouch", other);
            if (touchers.isEmpty()) {
                fire("onendtouchall", other);
            }
        }
    }
}

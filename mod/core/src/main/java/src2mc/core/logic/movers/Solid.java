package src2mc.core.logic.movers;

import src2mc.core.logic.Birth;
import src2mc.core.logic.BrushVolume;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Player;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Vec3;

/** An entity that players can run into. */
abstract class Solid extends Entity {
    /** The box around it in the map, or null once it has moved. */
    private transient Cuboid extent;

    Solid(Birth birth) {
        super(birth);
    }

    /** Whether its keys make {@link #touch} matter. */
    boolean feels() {
        return false;
    }

    /** Called in each step in which a player is against it, if it {@link #feels}. */
    void touch(Player player) {}

    @Override
    protected void spawn() {
        Contacts.of(logic).add(this);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        Contacts.of(logic).add(this);
    }

    @Override
    protected void removed() {
        Contacts.of(logic).remove(this);
    }

    @Override
    protected void moved() {
        extent = null;
        super.moved();
    }

    final BrushVolume volume() {
        return BrushVolume.of(logic, this);
    }

    final Cuboid extent() {
        if (extent == null) {
            extent = volume().bounds().at(pose());
        }
        return extent;
    }

    final boolean obstructs(Cuboid box) {
        return extent().meets(box) && isSolid() && volume().overlaps(pose(), box);
    }

    final boolean carries(Player player) {
        Cuboid body = Contacts.body(player).grown(-Contacts.SKIN);
        return player.avatar().isOnGround()
                && !obstructs(body)
                && obstructs(body.shifted(new Vec3(0, 0, -Contacts.ROUNDING - 2 * Contacts.SKIN)));
    }

    /** A key's number, where Source takes 0 for unset. */
    final double numberOr(String key, double ifZero) {
        return keys.number(key) == 0 ? ifZero : keys.number(key);
    }
}

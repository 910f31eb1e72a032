package src2mc.core.logic.touch;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.movers.Damageable;

/** {@code point_hurt}: damages its target, or else the players around it, less with distance. */
final class HurtPoint extends Entity {
    private static final int STARTS_ON = 1;
    private static final double FIRST_DELAY = 0.1;

    private float radius;
    private float damage;
    private float delay;
    private Entity activator;

    HurtPoint(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        radius = positive("damageradius", 128);
        damage = positive("damage", 2);
        delay = positive("damagedelay", 0.1f);
    }

    private float positive(String key, float otherwise) {
        return keys.number(key) > 0 ? keys.number(key) : otherwise;
    }

    @Override
    protected void spawn() {
        turn(hasFlag(STARTS_ON), null);
    }

    @Override
    protected void timer(String timer) {
        hurt();
        after(delay, timer);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "turnon", "turnoff" -> in -> turn(input.equals("turnon"), in.activator());
            case "toggle" -> in -> turn(timeLeft("hurt").isEmpty(), in.activator());
            case "hurt" ->
                in -> {
                    activator = in.activator();
                    hurt();
                };
            default -> super.input(input);
        };
    }

    private void turn(boolean isOn, Entity by) {
        activator = by;
        if (isOn) {
            after(FIRST_DELAY, "hurt");
        } else {
            cancel("hurt");
        }
    }

    private void hurt() {
        int type = keys.integer("damagetype");
        if (keys.has("damagetarget")) {
            for (Entity target : logic.find(keys.text("damagetarget"), this, new Input("", activator, this))) {
                if (target instanceof Player player) {
                    player.hurt(damage, activator, type);
                } else if (target instanceof Damageable fragile) {
                    fragile.damage(damage, activator);
                }
            }
            return;
        }
        for (Player player : logic.players()) {
            double share = 1 - player.hull().nearest(origin()).minus(origin()).length() / radius;
            player.hurt(damage * Math.max(0, share), this, type);
        }
    }
}

package src2mc.core.logic.touch;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;

/** {@code trigger_hurt}: deals half of its damage a second twice a second, starting at the first touch. */
final class HurtTrigger extends Trigger {
    private static final double PERIOD = 0.5;
    private static final double FORGIVENESS = 3;

    /** What doubled damage falls back to. */
    private final float firstDamage;

    private float damage;
    private boolean isHurting;
    private double forgivenAt;
    /** Whom its last round hurt. */
    private List<Entity> victims = new ArrayList<>();

    HurtTrigger(Birth birth) {
        super(birth);
        firstDamage = keys.number("damage");
        damage = firstDamage;
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("damage")) {
            damage = keys.number(key);
        }
    }

    @Override
    protected void touched(Entity other) {
        if (!isHurting && other instanceof Player) {
            hurtAll();
        }
    }

    @Override
    protected void timer(String timer) {
        hurtAll();
    }

    /** One who crosses it between two rounds is not spared. */
    @Override
    protected void left(Entity other) {
        if (!victims.contains(other)) {
            hurt(other);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("setdamage") ? in -> damage = in.number() : super.input(input);
    }

    private void hurtAll() {
        victims.clear();
        occupants().stream().filter(this::hurt).forEach(victims::add);
        isHurting = !victims.isEmpty();
        if (isHurting) {
            after(PERIOD, "hurt");
        }
        if (keys.isOn("damagemodel")) {
            escalate();
        }
    }

    private void escalate() {
        if (isHurting) {
            damage = Math.max(-Float.MAX_VALUE, Math.min(damage * 2, keys.number("damagecap")));
            forgivenAt = logic.time() + FORGIVENESS;
        } else if (logic.time() > forgivenAt) {
            damage = firstDamage;
        }
    }

    private boolean hurt(Entity other) {
        boolean isHurt = other instanceof Player player
                && admits(player)
                && player.hurt(damage * PERIOD, this, keys.integer("damagetype"));
        if (isHurt) {
            fire("onhurtplayer", other);
        }
        return isHurt;
    }
}

package src2mc.core.logic.movers;

import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.logic.Text;
import src2mc.core.logic.rules.Filter;
import src2mc.core.logic.sound.Emitter;

/** {@code func_breakable}, {@code func_breakable_surf} and {@code func_physbox}. It leaves no pieces. */
final class Breakable extends Solid implements Damageable {
    private static final int ONLY_BY_INPUT = 1;
    private static final int BREAKS_ON_TOUCH = 2;
    private static final int BREAKS_UNDERFOOT = 4;
    private static final int DEBRIS = 16_384;
    private static final int UNBREAKABLE = 7;
    /** The bit of Source's damage types for a blow. */
    private static final int CLUB = 128;

    private static final double POINTS_PER_SPEED = 0.01;
    /** It lingers unseen, so that what it fired can still name it. */
    private static final double LINGER = 0.1;
    /** By {@code material}. */
    private static final List<String> HIT_SOUNDS =
            List.of("matglass", "matwood", "matmetal", "", "matconcrete", "", "computer", "matglass", "matconcrete");

    private static final List<String> BREAK_SOUNDS =
            List.of("glass", "crate", "metal", "flesh", "concrete", "ceiling", "computer", "", "concrete", "flesh");

    private final boolean isPane = className().equals("func_breakable_surf");
    private final boolean isBox = className().startsWith("func_physbox");
    private int material = keys.integer("material");
    private int fullHealth = Math.max(1, keys.integer("health"));

    private int health = keys.integer("health");
    private boolean isVulnerable = isPane || health != 0 && !hasFlag(ONLY_BY_INPUT);
    private String damageFilter = keys.text("damagefilter");
    private Entity breaker;
    private boolean isBroken;

    Breakable(Birth birth) {
        super(birth);
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!isBox || !hasFlag(DEBRIS));
        health = health == 0 && material == 0 ? 1 : health;
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "health" -> health = keys.integer(key);
            case "max_health" -> fullHealth = Math.max(1, keys.integer(key));
            case "material" -> material = keys.integer(key);
            default -> super.keyChanged(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "break" -> in -> shatter(in.activator());
            case "shatter" -> isPane ? in -> shatter(in.activator()) : null;
            case "sethealth" -> in -> setHealth(in.integer(), in.activator());
            case "addhealth" -> in -> setHealth((double) health + in.integer(), in.activator());
            case "removehealth" -> in -> setHealth((double) health - in.integer(), in.activator());
            case "setdamagefilter" -> in -> damageFilter = in.value();
            // Nothing moves by physics, so it is at rest already, and its mass cannot be told.
            case "setmass", "disablemotion", "sleep" -> in -> {};
            default -> super.input(input);
        };
    }

    @Override
    public void damage(double points, Entity attacker) {
        if (isBox && !isBroken) {
            fire("ondamaged", attacker);
        }
        boolean counts = isVulnerable && material != UNBREAKABLE && points >= keys.number("minhealthdmg");
        if (counts && !isBroken && Filter.passesDamage(logic, damageFilter, attacker, CLUB)) {
            setHealth(isPane ? 0 : health - Math.floor(points), attacker);
            if (!isBroken) {
                play(HIT_SOUNDS);
            }
        }
    }

    private void setHealth(double next, Entity activator) {
        if ((int) next != health && !isBroken) {
            health = (int) next;
            isVulnerable = isPane || !hasFlag(ONLY_BY_INPUT);
            fire("onhealthchanged", activator, Text.of(Math.clamp((double) health / fullHealth, 0, 1)));
            if (health <= 0) {
                shatter(activator);
            }
        }
    }

    @Override
    boolean feels() {
        return !isBox && !isPane && !hasFlag(ONLY_BY_INPUT) && hasFlag(BREAKS_ON_TOUCH | BREAKS_UNDERFOOT);
    }

    @Override
    void touch(Player player) {
        if (material == UNBREAKABLE || breaker != null) {
            return;
        }
        double points = player.avatar().velocity().length() * POINTS_PER_SPEED;
        if (hasFlag(BREAKS_ON_TOUCH) && points >= health) {
            shatter(player);
            player.avatar().hurt(points / 4);
        } else if (hasFlag(BREAKS_UNDERFOOT) && carries(player)) {
            play(HIT_SOUNDS);
            breaker = player;
            after(keys.number("pressuredelay"), "give way");
        }
    }

    @Override
    protected void timer(String timer) {
        if (timer.equals("vanish")) {
            remove();
        } else {
            shatter(breaker);
        }
    }

    private void shatter(Entity by) {
        if (!isBroken && material != UNBREAKABLE) {
            isBroken = true;
            if (isPane) {
                Emitter.play(this, "glass.break");
            } else {
                play(BREAK_SOUNDS);
            }
            setSolid(false);
            setVisible(false);
            fire("onbreak", by);
            after(LINGER, "vanish");
        }
    }

    private void play(List<String> sounds) {
        if (material >= 0 && material < sounds.size()) {
            Emitter.play(this, "breakable." + sounds.get(material));
        }
    }
}

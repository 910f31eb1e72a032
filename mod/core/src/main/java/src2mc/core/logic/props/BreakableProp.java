package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.animation.Animated;
import src2mc.core.animation.Poser;
import src2mc.core.animation.Skeleton;
import src2mc.core.bundle.BundleException;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** An entity with a model, which has skins, bodies, attachments and health. */
class BreakableProp extends Entity {
    /** Null if the bundle has no model for it. */
    final Wardrobe.Outfit outfit;

    private int fullHealth;

    private int health;
    private transient Poser poser;
    private transient boolean isDamaged;

    BreakableProp(Birth birth) {
        super(birth);
        outfit = Wardrobe.of(logic, source());
        health = keys.integer("health");
        fullHealth = Math.max(1, health);
    }

    /** What it plays, or null. */
    Animated animated() {
        return null;
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "health" -> health = keys.integer(key);
            case "max_health" -> fullHealth = Math.max(1, keys.integer(key));
            default -> super.keyChanged(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "skin", "setbodygroup" -> in -> setLook(look().withKey(input, in.value()));
            case "break" -> in -> shatter(in.activator());
            case "sethealth" -> in -> setHealth(in.integer(), in.activator());
            case "addhealth" -> in -> setHealth((long) health + in.integer(), in.activator());
            case "removehealth" -> in -> setHealth((long) health - in.integer(), in.activator());
            // Props cast no shadows here, and nothing hits them.
            case "enableshadow",
                    "disableshadow",
                    "enabledamageforces",
                    "disabledamageforces",
                    "setdamagefilter",
                    "physdamagescale" -> in -> {};
            default -> super.input(input);
        };
    }

    private void setHealth(long next, Entity activator) {
        if (next != health) {
            health = Math.clamp(next, Integer.MIN_VALUE, Integer.MAX_VALUE);
            fire("onhealthchanged", activator, Text.of(Math.clamp((double) health / fullHealth, 0, 1)));
            if (health <= 0) {
                shatter(activator);
            }
        }
    }

    private void shatter(Entity breaker) {
        fire("onbreak", breaker);
        remove();
    }

    @Override
    protected Pose attachment(String name) {
        if (name.isEmpty() || !hasBones()) {
            return null;
        }
        poser.pose(animated(), logic.stepTime());
        Pose place = poser.attachment(name);
        if (place == null) {
            return null;
        }
        float[] scale = outfit.prop().scale();
        Vec3 at = place.origin();
        return place.at(new Vec3(at.x() * scale[0], at.y() * scale[1], at.z() * scale[2]))
                .toSource();
    }

    /** Reads them when they are first needed, which for most props is never. */
    private boolean hasBones() {
        if (poser == null && outfit != null && !isDamaged) {
            try {
                poser = new Poser(new Skeleton(logic.map().bundle(), outfit.model()));
            } catch (BundleException refused) {
                isDamaged = true;
                logic.warn("damaged_model", this + " has no attachments: " + refused.getMessage());
            }
        }
        return poser != null;
    }
}

package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Player;
import src2mc.core.space.Vec3;

/** {@code func_button} and {@code func_rot_button}. */
final class Button extends Pressable implements Damageable {
    /** One that slides does not move, and one that turns is not solid. */
    private static final int GHOSTLY = 1;

    private static final int TOUCH_PRESSES = 256;
    private static final int DAMAGE_PRESSES = 512;

    private Vec3 out = Vec3.ZERO;
    private Vec3 in = Vec3.ZERO;

    Button(Birth birth, boolean turns) {
        super(birth, turns);
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(!turns || !hasFlag(GHOSTLY));
        double depth = span() - numberOr("lip", 4);
        out = place();
        in = out.plus(turns ? swing() : direction().times(hasFlag(GHOSTLY) || Math.abs(depth) < 1 ? 0 : depth));
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "press" -> given -> order(!phase.isMoving(), given.activator());
            case "pressin" -> given -> order(!phase.isOutward(), given.activator());
            case "pressout" -> given -> order(phase.isOutward(), given.activator());
            default -> super.input(input);
        };
    }

    private void order(boolean applies, Entity activator) {
        if (applies && isLocked) {
            soundLocked();
        } else if (applies) {
            press(activator);
        }
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (phase.isMoving() || !turns && !isUsable()) {
            return;
        }
        if (isLocked) {
            refuse(activator);
            return;
        }
        user = activator;
        if (phase == Phase.SHUT || hasFlag(TOGGLES)) {
            press(activator);
        }
    }

    @Override
    boolean feels() {
        return hasFlag(TOUCH_PRESSES);
    }

    @Override
    void touch(Player player) {
        if (yields() && (isLocked || !isAllowed(player))) {
            soundLocked();
        } else if (yields()) {
            user = player;
            press(player);
        }
    }

    /** As in Source, {@code OnDamaged} names the last to press it, not the attacker. */
    @Override
    public void damage(double points, Entity attacker) {
        fire("ondamaged", user);
        if ((hasFlag(DAMAGE_PRESSES) || keys.isOn("health")) && yields() && attacker != null && !isLocked) {
            user = attacker;
            press(attacker);
        }
    }

    /** Whether a touch or a blow would move it. */
    private boolean yields() {
        return phase == Phase.SHUT || phase == Phase.OPEN && hasFlag(TOGGLES) && !staysIn();
    }

    private void press(Entity activator) {
        click();
        fire("onpressed", activator);
        if (phase.isOutward()) {
            release();
        } else if (isAllowed(user)) {
            soundUnlocked();
            setOut(Phase.OPENING, in);
        } else {
            soundLocked();
        }
    }

    private void release() {
        setOut(Phase.SHUTTING, out);
    }

    private void setOut(Phase way, Vec3 goal) {
        phase = way;
        cancel("return");
        go(goal, numberOr("speed", 40));
    }

    /** As in Source, one that is locked on its way in sticks there, until {@code PressOut}. */
    @Override
    void arrived() {
        if (phase == Phase.SHUTTING) {
            phase = Phase.SHUT;
            fire("onout", user);
        } else if (!isLocked && isAllowed(user)) {
            phase = Phase.OPEN;
            if (!staysIn() && !hasFlag(TOGGLES)) {
                after(numberOr("wait", 1), "return");
            }
            fire("onin", user);
        }
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals("return")) {
            release();
        }
    }

    private boolean staysIn() {
        return keys.number("wait") == -1;
    }
}

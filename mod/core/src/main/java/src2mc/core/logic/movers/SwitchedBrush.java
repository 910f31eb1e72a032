package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code func_brush} and {@code func_wall_toggle}. */
final class SwitchedBrush extends Solid {
    private static final int WALL_STARTS_OFF = 1;
    private static final int NEVER_SOLID = 1;
    private static final int ALWAYS_SOLID = 2;

    private final boolean isWall = className().equals("func_wall_toggle");

    SwitchedBrush(Birth birth) {
        super(birth);
    }

    @Override
    protected void spawn() {
        super.spawn();
        set(!(isWall ? hasFlag(WALL_STARTS_OFF) : keys.isOn("startdisabled")));
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "toggle" -> in -> set(!look().isVisible());
            case "enable", "disable" -> isWall ? null : in -> set(input.equals("enable"));
            // These choose the NPCs that pass through it, and there are none.
            case "setexcluded", "setinvert" -> in -> {};
            default -> super.input(input);
        };
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (isWall) {
            set(!look().isVisible());
        }
    }

    private void set(boolean isOn) {
        int solidity = keys.integer("solidity");
        setVisible(isOn);
        setSolid(solidity == ALWAYS_SOLID || isOn && solidity != NEVER_SOLID);
    }
}

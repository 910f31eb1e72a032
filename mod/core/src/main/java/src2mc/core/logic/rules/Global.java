package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Keys;
import src2mc.core.logic.Logic;
import src2mc.core.logic.rules.Globals.State;
import src2mc.core.logic.rules.Globals.Value;

/** {@code env_global}: sets one of the {@link Globals}. */
final class Global extends Entity {
    private static final int SETS_AT_SPAWN = 1;

    private String state;

    Global(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        state = keys.text("globalstate");
    }

    /** Whether the state that these keys name is on, or they name none. */
    static boolean allows(Logic logic, Keys keys) {
        return !keys.has("globalstate")
                || logic.host()
                                .globals()
                                .get(keys.text("globalstate"), State.OFF)
                                .state()
                        == State.ON;
    }

    @Override
    protected void spawn() {
        if (state.isEmpty()) {
            remove();
        } else if (hasFlag(SETS_AT_SPAWN)) {
            Value value = value(State.values()[Math.clamp(keys.integer("initialstate"), 0, 2)]);
            set(value.state(), keys.isOn("counter") ? keys.integer("counter") : value.counter());
        }
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "turnon" -> in -> turn(State.ON);
            case "turnoff" -> in -> turn(State.OFF);
            case "remove" -> in -> turn(State.DEAD);
            case "toggle" -> in -> toggle();
            case "setcounter" -> in -> count(in.integer());
            case "addtocounter" -> in -> count(value(State.ON).counter() + in.integer());
            case "getcounter" -> in -> report(in.activator());
            default -> super.input(input);
        };
    }

    private void toggle() {
        State now = value(State.OFF).state();
        if (now != State.DEAD) {
            turn(now == State.ON ? State.OFF : State.ON);
        }
    }

    private void report(Entity activator) {
        int counter = value(State.ON).counter();
        count(counter);
        fire("counter", activator, Integer.toString(counter));
    }

    private void turn(State next) {
        set(next, value(next).counter());
    }

    private void count(int counter) {
        set(value(State.ON).state(), counter);
    }

    private Value value(State ifAbsent) {
        return logic.host().globals().get(state, ifAbsent);
    }

    private void set(State next, int counter) {
        logic.host().globals().put(state, new Value(next, counter));
    }
}

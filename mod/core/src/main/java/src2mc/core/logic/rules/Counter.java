package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code math_counter}. It has no limits while both are 0. */
final class Counter extends Switched {
    private float least;
    private float most;
    private float value;
    private boolean isAtLeast;
    private boolean isAtMost;

    Counter(Birth birth) {
        super(birth);
        least = Math.min(keys.number("min"), keys.number("max"));
        most = Math.max(keys.number("min"), keys.number("max"));
        value = limited(keys.integer("startvalue"));
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "add" -> counting(in -> update(value + in.number(), in));
            case "subtract" -> counting(in -> update(value - in.number(), in));
            case "multiply" -> counting(in -> update(value * in.number(), in));
            case "divide" -> counting(in -> update(in.number() == 0 ? value : value / in.number(), in));
            case "setvalue" -> counting(in -> update(in.number(), in));
            case "setvaluenofire" -> counting(in -> value = limited(in.number()));
            case "sethitmax" -> valued(in -> setLimits(Math.min(least, in.number()), in.number(), in));
            case "sethitmin" -> valued(in -> setLimits(in.number(), Math.max(most, in.number()), in));
            case "getvalue" -> in -> fire("ongetvalue", new Input(Text.of(value), in.activator(), in.caller()), 0);
            default -> super.input(input);
        };
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "min" -> least = keys.number(key);
            case "max" -> most = keys.number(key);
            case "startvalue" -> value = keys.integer(key);
            default -> super.keyChanged(key);
        }
    }

    private Consumer<Input> counting(Consumer<Input> action) {
        return isEnabled() ? valued(action) : in -> {};
    }

    private void setLimits(float nextLeast, float nextMost, Input in) {
        least = nextLeast;
        most = nextMost;
        update(value, in);
    }

    private void update(float next, Input in) {
        if (hasLimits()) {
            if (next >= most && !isAtMost) {
                fire("onhitmax", in.activator());
            }
            if (next <= least && !isAtLeast) {
                fire("onhitmin", in.activator());
            }
            isAtMost = next >= most;
            isAtLeast = next <= least;
        }
        value = limited(next);
        fire("outvalue", in.activator(), Text.of(value));
    }

    private boolean hasLimits() {
        return least != 0 || most != 0;
    }

    private float limited(float number) {
        return hasLimits()
                ? Math.max(least, Math.min(most, number))
                : Math.clamp(number, -Float.MAX_VALUE, Float.MAX_VALUE);
    }
}

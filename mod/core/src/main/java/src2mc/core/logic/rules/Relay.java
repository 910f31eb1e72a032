package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Connection;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code logic_relay}: passes a trigger on, and then waits until the last of its outputs has arrived. */
class Relay extends Switched {
    private static final int FIRES_ONCE = 1;
    private static final int NEVER_WAITS = 2;
    private static final double REFIRE_MARGIN = 0.001;

    private boolean isWaiting;

    Relay(Birth birth) {
        super(birth);
    }

    @Override
    protected void activate() {
        if (!connections("onspawn").isEmpty()) {
            after(0, "spawned");
        }
    }

    @Override
    protected void timer(String timer) {
        fire("onspawn", this);
        if (hasFlag(FIRES_ONCE)) {
            remove();
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "trigger" -> in -> trigger(in.activator());
            case "toggle" -> in -> toggle();
            case "enablerefire" -> in -> isWaiting = false;
            case "cancelpending" -> in -> cancelPending();
            default -> super.input(input);
        };
    }

    /** Fires, and returns the longest delay of what it can still fire. */
    double pass(Entity activator) {
        return pass("ontrigger", activator);
    }

    final double pass(String output, Entity activator) {
        fire(output, activator);
        double longest = 0;
        for (Connection connection : connections(output)) {
            longest = Math.max(longest, connection.delay());
        }
        return longest;
    }

    private void trigger(Entity activator) {
        if (!isEnabled() || isWaiting) {
            return;
        }
        double longest = pass(activator);
        if (hasFlag(FIRES_ONCE)) {
            remove();
        } else if (!hasFlag(NEVER_WAITS)) {
            isWaiting = true;
            logic.send(this, "enablerefire", new Input("", this, this), longest + REFIRE_MARGIN);
        }
    }

    private void cancelPending() {
        logic.cancelEvents(this);
        isWaiting = false;
    }
}

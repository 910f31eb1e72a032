package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code math_remap}. As in Source, it starts enabled whatever its keys say. */
final class Remap extends Switched {
    private static final int IGNORES_OUTSIDE = 1;
    private static final int CLAMPS = 2;

    private Span span;
    private float from;
    private float to;

    Remap(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        span = Span.between(keys.number("in1"), keys.number("in2"));
        from = keys.number("out1");
        to = keys.number("out2");
    }

    @Override
    protected void spawn() {
        setEnabled(true);
    }

    @Override
    protected void keyChanged(String key) {
        // It has no such key in Source.
        if (!key.equals("startdisabled")) {
            super.keyChanged(key);
        }
        readKeys();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("invalue") ? valued(this::remap) : super.input(input);
    }

    private void remap(Input in) {
        if (isEnabled() && (span.holds(in.number()) || !hasFlag(IGNORES_OUTSIDE))) {
            double mapped = span.map(in.number(), from, to);
            double clamped = Math.clamp(mapped, Math.min(from, to), Math.max(from, to));
            fire("outvalue", in.activator(), Text.of(hasFlag(CLAMPS) ? clamped : mapped));
        }
    }
}

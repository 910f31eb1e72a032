package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code math_colorblend}. */
final class ColorBlend extends Entity {
    private static final int IGNORES_OUTSIDE = 1;

    private Span span;
    private float[] from;
    private float[] to;

    ColorBlend(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        span = Span.between(keys.number("inmin"), keys.number("inmax"));
        from = Text.numbers(keys.text("colormin"), 3);
        to = Text.numbers(keys.text("colormax"), 3);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("invalue") ? Switched.valued(this::blend) : super.input(input);
    }

    private void blend(Input in) {
        if (span.holds(in.number()) || !hasFlag(IGNORES_OUTSIDE)) {
            float value = Math.clamp(in.number(), span.least(), span.most());
            fire("outcolor", in.activator(), channel(0, value) + " " + channel(1, value) + " " + channel(2, value));
        }
    }

    private int channel(int index, float value) {
        return (int) span.map(value, from[index], to[index]);
    }
}

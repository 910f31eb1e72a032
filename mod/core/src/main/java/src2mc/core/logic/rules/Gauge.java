package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;
import src2mc.core.space.Vec3;

/** Measures other entities once in each step while it is enabled. It finds them by name each time. */
abstract class Gauge extends Switched {
    Gauge(Birth birth) {
        super(birth);
    }

    /** As an output carries it. */
    static String text(Vec3 vector) {
        return Text.of(vector.x()) + " " + Text.of(vector.y()) + " " + Text.of(vector.z());
    }

    @Override
    protected void activate() {
        setMoving(isEnabled());
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("toggle") ? in -> toggle() : super.input(input);
    }

    @Override
    final void setEnabled(boolean enables) {
        super.setEnabled(enables);
        setMoving(enables);
    }
}

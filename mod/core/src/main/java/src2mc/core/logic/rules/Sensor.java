package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** A gauge of one target, which an input can change. */
abstract class Sensor extends Gauge {
    private Entity chosen;
    private boolean isChosen;

    Sensor(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("settargetentity") ? this::choose : super.input(input);
    }

    /** Or null. */
    final Entity target() {
        Entity target = isChosen ? chosen : logic.first(keys.text("target"));
        return target == null || target.isRemoved() ? null : target;
    }

    private void choose(Input in) {
        chosen = logic.first(in.value(), this, in);
        isChosen = true;
    }
}

package src2mc.core.logic.rules;

import java.util.Objects;
import src2mc.core.logic.Birth;
import src2mc.core.space.Vec3;

/** {@code logic_lineto}: tells the vector from one entity to another. It stands in for one that is absent. */
final class LineTo extends Gauge {
    LineTo(Birth birth) {
        super(birth);
    }

    @Override
    protected void move() {
        fire("line", this, text(place("target").minus(place("source"))));
    }

    private Vec3 place(String key) {
        return Objects.requireNonNullElse(logic.first(keys.text(key)), this).origin();
    }
}

package src2mc.core.logic.rules;

import java.util.OptionalDouble;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Text;
import src2mc.core.space.Vec3;

/** {@code point_anglesensor}: tells when its target has faced another entity for long enough. */
final class AngleSensor extends Sensor {
    private static final int COMPARES_FACINGS = 1;

    private double leastCosine;
    private float duration;
    private int stepsFacing;
    private boolean hasFired;

    AngleSensor(Birth birth) {
        super(birth);
        readKeys();
    }

    private void readKeys() {
        leastCosine = StrictMath.cos(Math.toRadians(keys.number("tolerance")));
        duration = keys.number("duration");
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        readKeys();
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("test") ? this::test : super.input(input);
    }

    @Override
    protected void move() {
        if (target() instanceof Entity target) {
            fire("targetdir", this, text(target.pose().forward()));
            cosine().ifPresent(this::watch);
        }
    }

    private void test(Input in) {
        boolean isFacing = cosine().orElse(Double.NEGATIVE_INFINITY) >= leastCosine;
        fire(isFacing ? "onfacinglookat" : "onnotfacinglookat", in.activator());
    }

    private void watch(double cosine) {
        if (cosine < leastCosine) {
            stepsFacing = 0;
            hasFired = false;
        } else if (!hasFired && stepsFacing++ * Logic.STEP >= duration) {
            hasFired = true;
            fire("onfacinglookat", this);
        }
        double share = cosine >= 1 ? 1 : Math.max(0, (cosine - leastCosine) / (1 - leastCosine));
        fire("facingpercentage", this, Text.of(share));
    }

    private OptionalDouble cosine() {
        if (target() instanceof Entity target && logic.first(keys.text("lookatname")) instanceof Entity sight) {
            Vec3 way = hasFlag(COMPARES_FACINGS)
                    ? sight.pose().forward()
                    : sight.origin().minus(target.origin()).unit();
            return OptionalDouble.of(way.dot(target.pose().forward()));
        }
        return OptionalDouble.empty();
    }
}

package src2mc.core.logic.rules;

import static src2mc.core.logic.rules.Switched.valued;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code logic_compare}. */
final class Compare extends Entity {
    private float value;
    private float other;

    Compare(Birth birth) {
        super(birth);
        value = keys.number("initialvalue");
        other = keys.number("comparevalue");
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setvalue" -> valued(this::take);
            case "setvaluecompare" ->
                valued(in -> {
                    take(in);
                    compare(in);
                });
            case "setcomparevalue" -> valued(in -> other = in.number());
            case "compare" -> this::compare;
            default -> super.input(input);
        };
    }

    @Override
    protected void keyChanged(String key) {
        switch (key) {
            case "initialvalue" -> value = keys.number(key);
            case "comparevalue" -> other = keys.number(key);
            default -> super.keyChanged(key);
        }
    }

    private void take(Input in) {
        value = in.number();
    }

    private void compare(Input in) {
        String carried = Text.of(value);
        if (value == other) {
            fire("onequalto", in.activator(), carried);
        } else {
            fire("onnotequalto", in.activator(), carried);
            fire(value > other ? "ongreaterthan" : "onlessthan", in.activator(), carried);
        }
    }
}

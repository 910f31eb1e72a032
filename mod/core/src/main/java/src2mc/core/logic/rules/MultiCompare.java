package src2mc.core.logic.rules;

import java.util.HashSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code logic_multicompare}: whether the latest integers of all its callers are equal. */
final class MultiCompare extends Entity {
    private static final int MOST_CALLERS = 256;

    private TreeMap<Integer, Integer> byCaller = new TreeMap<>();
    private boolean isDue;

    MultiCompare(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "inputvalue" -> Switched.valued(this::take);
            case "comparevalues" -> this::compare;
            default -> super.input(input);
        };
    }

    private void take(Input in) {
        byCaller.put(in.caller() == null ? -1 : in.caller().id(), in.integer());
        if (byCaller.size() > MOST_CALLERS) {
            byCaller.pollFirstEntry();
        }
        if (!isDue) {
            isDue = true;
            logic.send(this, "comparevalues", new Input("", in.activator(), this), 0);
        }
    }

    private void compare(Input in) {
        isDue = false;
        Set<Integer> values = new HashSet<>(byCaller.values());
        if (keys.isOn("shouldcomparetovalue")) {
            values.add(keys.integer("integervalue"));
        }
        fire(values.size() > 1 ? "onnotequal" : "onequal", in.activator());
    }
}

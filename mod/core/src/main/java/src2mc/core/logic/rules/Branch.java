package src2mc.core.logic.rules;

import static src2mc.core.logic.rules.Switched.valued;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code logic_branch}: one truth value. */
final class Branch extends Entity {
    private boolean isTrue;
    private List<Entity> listeners = new ArrayList<>();

    Branch(Birth birth) {
        super(birth);
        isTrue = keys.isOn("initialvalue");
    }

    boolean isTrue() {
        return isTrue && !isRemoved();
    }

    void addListener(Entity listener) {
        listeners.removeIf(known -> known.isRemoved() || known == listener);
        listeners.add(listener);
    }

    /** As in Source, its listeners are not told. */
    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("initialvalue")) {
            isTrue = keys.isOn(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setvalue" -> valued(in -> set(in.isOn()));
            case "setvaluetest" -> valued(in -> setAndTest(in.isOn(), in));
            case "toggle" -> in -> set(!isTrue);
            case "toggletest" -> in -> setAndTest(!isTrue, in);
            case "test" -> in -> setAndTest(isTrue, in);
            default -> super.input(input);
        };
    }

    private void setAndTest(boolean next, Input in) {
        set(next);
        fire(isTrue ? "ontrue" : "onfalse", in.activator());
    }

    private void set(boolean next) {
        if (next != isTrue) {
            isTrue = next;
            listeners.forEach(listener -> logic.send(listener, BranchListener.CHANGED, new Input("", this, this), 0));
        }
    }
}

package src2mc.core.logic.effects;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import src2mc.core.logic.Entity;

/** The inputs of a class of {@link Effect}. Each method takes inputs' names in lower case, parted by spaces. */
final class Controls {
    enum Action {
        ON,
        OFF,
        TOGGLE,
        SET
    }

    private final Predicate<Entity> startsOn;
    private final Map<String, Action> actions = new HashMap<>();

    Controls(Predicate<Entity> startsOn) {
        this.startsOn = startsOn;
    }

    Controls on(String inputs) {
        return add(Action.ON, inputs);
    }

    Controls off(String inputs) {
        return add(Action.OFF, inputs);
    }

    Controls toggle(String inputs) {
        return add(Action.TOGGLE, inputs);
    }

    Controls set(String inputs) {
        return add(Action.SET, inputs);
    }

    /** With the usual {@code TurnOn}, {@code TurnOff} and {@code Toggle}. */
    Controls turned() {
        return on("turnon").off("turnoff").toggle("toggle");
    }

    boolean startsOn(Entity entity) {
        return startsOn.test(entity);
    }

    /** Or null. */
    Action action(String input) {
        return actions.get(input);
    }

    private Controls add(Action action, String inputs) {
        List.of(inputs.split(" ")).forEach(input -> actions.put(input, action));
        return this;
    }
}

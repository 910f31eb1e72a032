package src2mc.core.logic.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code logic_case}: fires one of sixteen outputs, by a value or by chance. */
final class Cases extends Entity {
    private static final List<String> KEYS = Numbered.sixteen("case");
    private static final List<String> OUTPUTS = Numbered.sixteen("oncase");

    /** What the shuffle has yet to pick. */
    private List<String> deck = new ArrayList<>();

    private String lastDealt = "";

    Cases(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "invalue" -> this::choose;
            case "pickrandom" -> in -> pick(connected(), in.activator());
            case "pickrandomshuffle" -> in -> deal(in.activator());
            default -> super.input(input);
        };
    }

    private void choose(Input in) {
        for (int at = 0; at < KEYS.size() && !in.value().isEmpty(); at++) {
            if (keys.text(KEYS.get(at)).equalsIgnoreCase(in.value())) {
                fire(OUTPUTS.get(at), in.activator());
                return;
            }
        }
        fire("ondefault", in.activator(), in.value());
    }

    /** A new deck never starts with what the last one ended on. */
    private void deal(Entity activator) {
        if (deck.isEmpty()) {
            deck = connected();
        }
        List<String> choices = new ArrayList<>(deck);
        if (choices.size() > 1) {
            choices.remove(lastDealt);
        }
        lastDealt = pick(choices, activator);
        deck.remove(lastDealt);
    }

    private String pick(List<String> choices, Entity activator) {
        String output = choices.isEmpty() ? "" : choices.get(logic.dice().below(choices.size()));
        fire(output, activator);
        return output;
    }

    private List<String> connected() {
        List<String> outputs = new ArrayList<>(OUTPUTS);
        outputs.removeIf(output -> connections(output).isEmpty());
        return outputs;
    }
}

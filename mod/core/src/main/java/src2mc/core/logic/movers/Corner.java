package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code path_corner}: a stop on the way of a {@link Shuttle}. */
final class Corner extends Entity {
    static final int HOLDS = 1;
    static final int TELEPORTS = 2;

    private String next = keys.text("target");

    Corner(Birth birth) {
        super(birth);
    }

    /** Or null. */
    Corner next() {
        return !next.isEmpty() && logic.first(next) instanceof Corner corner ? corner : null;
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("target")) {
            next = keys.text(key);
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setnextpathcorner" -> in -> next = in.value();
            case "inpass" -> in -> fire("onpass", in.activator());
            default -> super.input(input);
        };
    }
}

package src2mc.core.logic.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Logic;
import src2mc.core.net.Fact;

/** Holds the map's {@link LightStyles}. Lights may share a style, and it outlasts one that is killed. */
final class Switchboard extends Entity {
    static final String CLASS = "src2mc_light_styles";

    private TreeMap<Integer, String> patterns = new TreeMap<>();

    Switchboard(Birth birth) {
        super(birth);
    }

    static void set(Logic logic, int style, String pattern) {
        Switchboard board = logic.ofClass(CLASS).stream()
                .filter(Switchboard.class::isInstance)
                .map(Switchboard.class::cast)
                .findFirst()
                .orElseGet(() -> (Switchboard) logic.create(-1, Map.of("classname", CLASS)));
        board.patterns.put(style, pattern);
        board.changed();
    }

    @Override
    protected void describe(Consumer<Fact> facts) {
        super.describe(facts);
        List<LightStyles.Style> styles = new ArrayList<>();
        patterns.forEach((style, pattern) -> styles.add(new LightStyles.Style(style, pattern)));
        facts.accept(new LightStyles(styles));
    }
}

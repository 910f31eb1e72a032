package src2mc.core.logic.rules;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of logic, maths, filters and templates. */
public final class RuleKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(LightStyles.class);

    private RuleKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(Master::new, "multisource");
    }
}

package src2mc.core.logic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import src2mc.core.logic.effects.EffectKinds;
import src2mc.core.logic.movers.MoverKinds;
import src2mc.core.logic.props.PropKinds;
import src2mc.core.logic.rules.RuleKinds;
import src2mc.core.logic.screen.ScreenKinds;
import src2mc.core.logic.sound.SoundKinds;
import src2mc.core.logic.touch.TouchKinds;

/** The classes of entity that have behaviour, by Source's names. */
public final class Kinds {
    /** Adds a constructor under some names. */
    public interface Registry {
        void add(Function<Birth, Entity> constructor, String... classNames);
    }

    private static final Map<String, Function<Birth, Entity>> CONSTRUCTORS = new HashMap<>();

    static {
        Registry registry = (constructor, names) -> List.of(names).forEach(name -> CONSTRUCTORS.put(name, constructor));
        RuleKinds.register(registry);
        EffectKinds.register(registry);
        TouchKinds.register(registry);
        MoverKinds.register(registry);
        PropKinds.register(registry);
        SoundKinds.register(registry);
        ScreenKinds.register(registry);
    }

    private Kinds() {}

    static Entity make(Birth birth) {
        return CONSTRUCTORS
                .getOrDefault(Text.lower(birth.keys().text("classname")), Entity::new)
                .apply(birth);
    }
}

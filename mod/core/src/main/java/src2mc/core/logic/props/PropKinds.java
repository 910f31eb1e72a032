package src2mc.core.logic.props;

import java.util.List;
import src2mc.core.animation.Animated;
import src2mc.core.logic.Kinds;

/** The classes of props. */
public final class PropKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(Animated.class);

    private PropKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(DynamicProp::new, "prop_dynamic", "prop_dynamic_override", "dynamic_prop", "prop_dynamic_glow");
        kinds.add(Ornament::new, "prop_dynamic_ornament");
        kinds.add(PedestalButton::new, "prop_button", "prop_under_button");
        kinds.add(ChamberDoor::new, "prop_testchamber_door");
        kinds.add(Cycler::new, "cycler");
        kinds.add(
                PhysicsProp::new,
                "prop_physics",
                "prop_physics_override",
                "prop_physics_multiplayer",
                "prop_physics_respawnable",
                "physics_prop",
                "prop_sphere");
    }
}

package src2mc.core.logic.movers;

import java.util.List;
import src2mc.core.logic.Kinds;
import src2mc.core.world.Stance;

/** The classes of doors, buttons, trains and other brushes. */
public final class MoverKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(Stance.class);

    private MoverKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(birth -> new Door(birth, false), "func_door", "func_water");
        kinds.add(birth -> new Door(birth, true), "func_door_rotating");
        kinds.add(HingedProp::new, "prop_door_rotating");
        kinds.add(birth -> new Button(birth, false), "func_button");
        kinds.add(birth -> new Button(birth, true), "func_rot_button");
        kinds.add(Handwheel::new, "momentary_rot_button");
        kinds.add(Piston::new, "func_movelinear", "momentary_door", "func_water_analog");
        kinds.add(Rotator::new, "func_rotating");
        kinds.add(Train::new, "func_tracktrain");
        kinds.add(Track::new, "path_track");
        kinds.add(Shuttle::new, "func_train");
        kinds.add(Corner::new, "path_corner");
        kinds.add(Platform::new, "func_plat");
        kinds.add(SwitchedBrush::new, "func_brush", "func_wall_toggle", "func_monitor", "func_reflective_glass");
        kinds.add(Breakable::new, "func_breakable", "func_breakable_surf", "func_physbox", "func_physbox_multiplayer");
    }
}

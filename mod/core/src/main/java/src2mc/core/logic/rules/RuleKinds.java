package src2mc.core.logic.rules;

import java.util.List;
import src2mc.core.logic.Kinds;

/** The classes of logic, maths, filters, templates and lights. */
public final class RuleKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(LightStyles.class);

    private RuleKinds() {}

    public static void register(Kinds.Registry kinds) {
        registerLogic(kinds);
        registerMoot(kinds);
        kinds.add(Counter::new, "math_counter");
        kinds.add(Remap::new, "math_remap");
        kinds.add(ColorBlend::new, "math_colorblend");
        kinds.add(
                Filter::new,
                "filter_base",
                "filter_multi",
                "filter_activator_name",
                "filter_activator_class",
                "filter_activator_model",
                "filter_activator_team",
                "filter_activator_mass_greater",
                "filter_damage_type",
                "filter_enemy");
        kinds.add(Master::new, "multisource");
        kinds.add(PlayerZone::new, "game_zone_player");
        kinds.add(Global::new, "env_global");
        kinds.add(InstanceProxy::new, "func_instance_io_proxy");
        kinds.add(Template::new, "point_template");
        kinds.add(EntityMaker::new, "env_entity_maker");
        kinds.add(AngleSensor::new, "point_anglesensor");
        kinds.add(ProximitySensor::new, "point_proximity_sensor");
        kinds.add(Light::new, "light", "light_spot", "light_glspot", "light_environment", "light_directional");
        kinds.add(Switchboard::new, Switchboard.CLASS);
    }

    private static void registerLogic(Kinds.Registry kinds) {
        kinds.add(Achievement::new, "logic_achievement");
        kinds.add(Auto::new, "logic_auto");
        kinds.add(Branch::new, "logic_branch");
        kinds.add(BranchListener::new, "logic_branch_listener");
        kinds.add(Cases::new, "logic_case");
        kinds.add(Compare::new, "logic_compare");
        kinds.add(CoopManager::new, "logic_coop_manager");
        kinds.add(LineTo::new, "logic_lineto");
        kinds.add(MeasureMovement::new, "logic_measure_movement");
        kinds.add(MultiCompare::new, "logic_multicompare");
        kinds.add(PlayerProxy::new, "logic_playerproxy");
        kinds.add(RandomOutputs::new, "logic_random_outputs");
        kinds.add(RegisteredActivator::new, "logic_register_activator");
        kinds.add(Relay::new, "logic_relay");
        kinds.add(Metronome::new, "logic_timer");
    }

    private static void registerMoot(Kinds.Registry kinds) {
        kinds.add(birth -> new Moot(birth, "save", "savedangerous", "setminhitpointsthreshold"), "logic_autosave");
        kinds.add(
                birth -> new Moot(birth, "enable", "disable", "save", "savedangerous", "setminhitpointsthreshold"),
                "logic_active_autosave");
        kinds.add(birth -> new Moot(birth, "enablecollisions", "disablecollisions"), "logic_collision_pair");
        kinds.add(birth -> new Moot(birth, "turnon", "turnoff", "toggle"), "logic_navigation");
    }
}

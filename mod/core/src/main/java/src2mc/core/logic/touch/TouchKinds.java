package src2mc.core.logic.touch;

import java.util.List;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Kinds;
import src2mc.core.logic.Player;
import src2mc.core.net.Usable;

/** The classes of triggers, teleports and cameras. */
public final class TouchKinds {
    /** Their facts and cues. */
    public static final List<Class<? extends Record>> RECORDS = List.of(Usable.class, Control.class);

    private TouchKinds() {}

    public static void register(Kinds.Registry kinds) {
        kinds.add(birth -> birth.source() < 0 ? new Player(birth) : new Entity(birth), "player");
        kinds.add(Trigger::new, "trigger", "trigger_togglesave");
        kinds.add(MultipleTrigger::new, "trigger_multiple", "trigger_once");
        kinds.add(LookTrigger::new, "trigger_look");
        kinds.add(PushTrigger::new, "trigger_push");
        kinds.add(TeleportTrigger::new, "trigger_teleport", "trigger_teleport_relative");
        kinds.add(HurtTrigger::new, "trigger_hurt");
        kinds.add(GravityTrigger::new, "trigger_gravity");
        kinds.add(RemoveTrigger::new, "trigger_remove");
        kinds.add(SaveTrigger::new, "trigger_autosave");
        kinds.add(ProximityTrigger::new, "trigger_proximity");
        kinds.add(LevelTrigger::new, "trigger_changelevel");
        kinds.add(Teleporter::new, "point_teleport");
        kinds.add(HurtPoint::new, "point_hurt");
        kinds.add(ViewControl::new, "point_viewcontrol", "point_viewcontrol_multiplayer");
        kinds.add(SpeedMod::new, "player_speedmod");
        kinds.add(Console::new, "point_servercommand", "point_clientcommand", "point_broadcastclientcommand");
    }
}

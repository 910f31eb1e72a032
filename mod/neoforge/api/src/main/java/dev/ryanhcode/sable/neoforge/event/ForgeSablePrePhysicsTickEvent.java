package dev.ryanhcode.sable.neoforge.event;

import dev.ryanhcode.sable.sublevel.system.SubLevelPhysicsSystem;
import net.neoforged.bus.api.Event;

public class ForgeSablePrePhysicsTickEvent extends Event {
    public native SubLevelPhysicsSystem getPhysicsSystem();
}

package dev.ryanhcode.sable.sublevel;

import dev.ryanhcode.sable.api.physics.PhysicsPipelineBody;
import dev.ryanhcode.sable.api.physics.mass.MassData;

public class ServerSubLevel extends SubLevel implements PhysicsPipelineBody {
    public native MassData getMassTracker();
}

package dev.ryanhcode.sable.api.sublevel;

import dev.ryanhcode.sable.sublevel.ServerSubLevel;
import dev.ryanhcode.sable.sublevel.system.SubLevelPhysicsSystem;
import java.util.List;

public class ServerSubLevelContainer extends SubLevelContainer {
    public native SubLevelPhysicsSystem physicsSystem();

    public native List<ServerSubLevel> getAllSubLevels();
}

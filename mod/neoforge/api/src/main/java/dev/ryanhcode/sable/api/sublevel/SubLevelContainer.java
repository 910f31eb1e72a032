package dev.ryanhcode.sable.api.sublevel;

import dev.ryanhcode.sable.companion.math.Pose3d;
import dev.ryanhcode.sable.sublevel.SubLevel;
import dev.ryanhcode.sable.sublevel.storage.SubLevelRemovalReason;
import net.minecraft.server.level.ServerLevel;

public abstract class SubLevelContainer {
    public static native ServerSubLevelContainer getContainer(ServerLevel level);

    public native SubLevel allocateNewSubLevel(Pose3d pose);

    public native void removeSubLevel(SubLevel subLevel, SubLevelRemovalReason reason);
}

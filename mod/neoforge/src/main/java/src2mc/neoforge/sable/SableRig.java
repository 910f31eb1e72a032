package src2mc.neoforge.sable;

import dev.ryanhcode.sable.api.physics.PhysicsPipeline;
import dev.ryanhcode.sable.api.physics.constraint.PhysicsConstraintHandle;
import dev.ryanhcode.sable.api.physics.constraint.fixed.FixedConstraintConfiguration;
import dev.ryanhcode.sable.api.sublevel.ServerSubLevelContainer;
import dev.ryanhcode.sable.sublevel.ServerSubLevel;
import dev.ryanhcode.sable.sublevel.storage.SubLevelRemovalReason;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import src2mc.core.rig.Rig;
import src2mc.core.space.Cell;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;
import src2mc.neoforge.Positions;

/** A sub-level, fixed to the world by a constraint that is made anew at each pose. */
final class SableRig implements Rig {
    private final ServerSubLevelContainer container;
    private final ServerSubLevel subLevel;
    private final Cell base;
    private PhysicsConstraintHandle constraint;
    private Pose next;

    SableRig(ServerSubLevelContainer container, ServerSubLevel subLevel) {
        this.container = container;
        this.subLevel = subLevel;
        base = Positions.cell(subLevel.getPlot().getCenterBlock());
    }

    @Override
    public Cell base() {
        return base;
    }

    /** Sable carries entities by what a sub-level does during its physics, so the move waits for that. */
    @Override
    public void hold(Pose pose) {
        next = pose;
    }

    @Override
    public boolean isLost() {
        return subLevel.isRemoved();
    }

    @Override
    public void scrap() {
        release();
        container.removeSubLevel(subLevel, SubLevelRemovalReason.REMOVED);
    }

    /** Puts it in its first place, as if it had always been there. */
    void appear(Pose pose) {
        fix(pose);
        subLevel.updateLastPose();
        subLevel.updateBoundingBox();
    }

    void move() {
        if (next != null && !isLost()) {
            fix(next);
        }
        next = null;
    }

    /** A sub-level's position is that of its centre of mass. */
    private void fix(Pose pose) {
        Vector3d centre = new Vector3d(subLevel.getMassTracker().getCenterOfMass());
        Vec3 place = pose.apply(new Vec3(centre.x - base.x(), centre.y - base.y(), centre.z - base.z()));
        Vector3d position = new Vector3d(place.x(), place.y(), place.z());
        Quaterniond turn = new Quaterniond(pose.x(), pose.y(), pose.z(), pose.w()).normalize();
        PhysicsPipeline pipeline = container.physicsSystem().getPipeline();
        release();
        pipeline.teleport(subLevel, position, turn);
        pipeline.resetVelocity(subLevel);
        constraint = pipeline.addConstraint(null, subLevel, new FixedConstraintConfiguration(position, centre, turn));
    }

    private void release() {
        if (constraint != null && constraint.isValid()) {
            constraint.remove();
        }
        constraint = null;
    }
}

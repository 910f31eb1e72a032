package dev.ryanhcode.sable.api.physics;

import dev.ryanhcode.sable.api.physics.constraint.PhysicsConstraintConfiguration;
import dev.ryanhcode.sable.api.physics.constraint.PhysicsConstraintHandle;
import dev.ryanhcode.sable.sublevel.ServerSubLevel;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

public interface PhysicsPipeline {
    void teleport(PhysicsPipelineBody body, Vector3dc position, Quaterniondc orientation);

    void resetVelocity(PhysicsPipelineBody body);

    <T extends PhysicsConstraintHandle> T addConstraint(
            ServerSubLevel first, ServerSubLevel second, PhysicsConstraintConfiguration<T> configuration);
}

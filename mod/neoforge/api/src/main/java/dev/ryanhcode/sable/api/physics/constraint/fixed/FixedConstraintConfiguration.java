package dev.ryanhcode.sable.api.physics.constraint.fixed;

import dev.ryanhcode.sable.api.physics.constraint.PhysicsConstraintConfiguration;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

public class FixedConstraintConfiguration implements PhysicsConstraintConfiguration<FixedConstraintHandle> {
    public FixedConstraintConfiguration(Vector3dc first, Vector3dc second, Quaterniondc orientation) {}
}

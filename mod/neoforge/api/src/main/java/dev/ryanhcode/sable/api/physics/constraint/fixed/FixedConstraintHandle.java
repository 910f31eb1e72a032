package dev.ryanhcode.sable.api.physics.constraint.fixed;

import dev.ryanhcode.sable.api.physics.constraint.PhysicsConstraintHandle;

public interface FixedConstraintHandle extends PhysicsConstraintHandle {}

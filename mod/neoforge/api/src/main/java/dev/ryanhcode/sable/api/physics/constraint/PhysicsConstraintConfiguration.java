package dev.ryanhcode.sable.api.physics.constraint;

public interface PhysicsConstraintConfiguration<T extends PhysicsConstraintHandle> {}

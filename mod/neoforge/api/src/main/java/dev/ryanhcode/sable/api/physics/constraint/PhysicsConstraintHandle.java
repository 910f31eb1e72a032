package dev.ryanhcode.sable.api.physics.constraint;

public interface PhysicsConstraintHandle {
    void remove();

    boolean isValid();
}

package dev.ryanhcode.sable.api.physics.mass;

import org.joml.Vector3dc;

public interface MassData {
    Vector3dc getCenterOfMass();
}

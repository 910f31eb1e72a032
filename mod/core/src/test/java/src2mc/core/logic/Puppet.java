package src2mc.core.logic;

import java.util.UUID;
import src2mc.core.space.Vec3;

/** A body that stays where it is put. */
public final class Puppet implements Avatar {
    public Vec3 feet;
    public Vec3 angles = Vec3.ZERO;
    public Vec3 velocity = Vec3.ZERO;
    public boolean isOnGround = true;
    public boolean isGhost;
    public double health = 100;
    public double gravity = 1;

    private final UUID id;

    Puppet(UUID id, Vec3 feet) {
        this.id = id;
        this.feet = feet;
    }

    @Override
    public UUID id() {
        return id;
    }

    @Override
    public Vec3 feet() {
        return feet;
    }

    @Override
    public Vec3 eye() {
        return feet.plus(new Vec3(0, 0, 52));
    }

    @Override
    public Vec3 size() {
        return new Vec3(20, 20, 58);
    }

    @Override
    public Vec3 angles() {
        return angles;
    }

    @Override
    public Vec3 velocity() {
        return velocity;
    }

    @Override
    public boolean isOnGround() {
        return isOnGround;
    }

    @Override
    public boolean isGhost() {
        return isGhost;
    }

    @Override
    public double health() {
        return health;
    }

    @Override
    public void teleport(Vec3 place, Vec3 view) {
        feet = place;
        angles = view;
    }

    @Override
    public void setVelocity(Vec3 next) {
        velocity = next;
    }

    @Override
    public void hurt(double points) {
        health -= points;
    }

    @Override
    public void setGravity(double scale) {
        gravity = scale;
    }
}

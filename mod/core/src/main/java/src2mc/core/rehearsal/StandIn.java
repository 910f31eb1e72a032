package src2mc.core.rehearsal;

import java.util.UUID;
import src2mc.core.logic.Avatar;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapInfo;

/** A player's body that stays where it is put, and that nothing hurts. */
final class StandIn implements Avatar {
    private static final UUID ID = new UUID(0, 1);
    private static final Vec3 SIZE = new Vec3(0.6, 0.6, 1.8).times(Vec3.UNITS_PER_BLOCK);
    private static final Vec3 EYE = Vec3.ofBlocks(0, 1.62, 0);

    private Vec3 feet;
    private Vec3 angles;

    StandIn(MapInfo.Start start) {
        feet = Vec3.ofBlocks(start.position()[0], start.position()[1], start.position()[2]);
        angles = new Vec3(start.pitch(), start.yaw(), 0);
    }

    @Override
    public UUID id() {
        return ID;
    }

    @Override
    public Vec3 feet() {
        return feet;
    }

    @Override
    public Vec3 eye() {
        return feet.plus(EYE);
    }

    @Override
    public Vec3 size() {
        return SIZE;
    }

    @Override
    public Vec3 angles() {
        return angles;
    }

    @Override
    public Vec3 velocity() {
        return Vec3.ZERO;
    }

    @Override
    public boolean isOnGround() {
        return true;
    }

    @Override
    public boolean isGhost() {
        return false;
    }

    @Override
    public void teleport(Vec3 place, Vec3 view) {
        feet = place;
        angles = view;
    }

    @Override
    public void setVelocity(Vec3 velocity) {}

    @Override
    public void hurt(double points) {}

    @Override
    public void setGravity(double scale) {}
}

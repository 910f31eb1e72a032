package src2mc.core.play;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import src2mc.core.net.Cue;
import src2mc.core.net.Mirrors;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;

/** A player who stands where they are put, and their client. */
public final class Visitor implements Participant {
    public final List<byte[]> received = new ArrayList<>();
    public final List<Cue> cues = new ArrayList<>();
    public final List<String> told = new ArrayList<>();
    public final Mirrors mirrors = new Mirrors();
    public Vec3 feet;
    public Vec3 angles = Vec3.ZERO;
    public Vec3 velocity = Vec3.ZERO;
    public double gravity = 1;
    public double health = 1;
    public boolean isGhost;

    private final UUID id;

    public Visitor(int number, Vec3 feet) {
        id = new UUID(0, number);
        this.feet = feet;
        mirrors.listen((placement, cue) -> cues.add(cue));
    }

    public Vec3 eye() {
        return feet.plus(new Vec3(0, eyeHeight(), 0));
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
    public double width() {
        return 0.6;
    }

    @Override
    public double height() {
        return 1.8;
    }

    @Override
    public double eyeHeight() {
        return 1.62;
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
        return true;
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
    public void hurt(double share) {
        health -= share;
    }

    @Override
    public void setGravity(double scale) {
        gravity = scale;
    }

    @Override
    public void send(byte[] message) {
        received.add(message);
        try {
            mirrors.apply(message);
        } catch (Refusal refusal) {
            throw new AssertionError(refusal);
        }
    }

    @Override
    public void tell(String line) {
        told.add(line);
    }
}

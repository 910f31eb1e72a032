package src2mc.neoforge;

import java.util.UUID;
import net.minecraft.resources.ResourceLocation;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.ai.attributes.AttributeInstance;
import net.minecraft.world.entity.ai.attributes.AttributeModifier;
import net.minecraft.world.entity.ai.attributes.Attributes;
import src2mc.core.play.Participant;
import src2mc.core.space.Vec3;

/** A player, as the logic sees them. */
record Visitor(ServerPlayer player) implements Participant {
    private static final ResourceLocation GRAVITY = Src2mc.id("gravity");

    @Override
    public UUID id() {
        return player.getUUID();
    }

    @Override
    public Vec3 feet() {
        return Positions.point(player.position());
    }

    @Override
    public double width() {
        return player.getBbWidth();
    }

    @Override
    public double height() {
        return player.getBbHeight();
    }

    @Override
    public double eyeHeight() {
        return player.getEyeHeight();
    }

    @Override
    public Vec3 angles() {
        return new Heading(player.getYRot(), player.getXRot()).angles();
    }

    /** A client moves its own player, so the server's own figure is not theirs. */
    @Override
    public Vec3 velocity() {
        return Positions.point(player.getKnownMovement());
    }

    @Override
    public boolean isOnGround() {
        return player.onGround();
    }

    @Override
    public boolean isGhost() {
        return player.isSpectator();
    }

    @Override
    public double health() {
        return player.getHealth() / player.getMaxHealth();
    }

    /** Maps catch a falling player with a teleport, and expect no harm to come of it. */
    @Override
    public void teleport(Vec3 feet, Vec3 angles) {
        Heading heading = Heading.of(angles);
        player.teleportTo(player.serverLevel(), feet.x(), feet.y(), feet.z(), heading.yaw(), heading.pitch());
        player.resetFallDistance();
    }

    /** The mark makes the game send it to their client. */
    @Override
    public void setVelocity(Vec3 velocity) {
        player.setDeltaMovement(new net.minecraft.world.phys.Vec3(velocity.x(), velocity.y(), velocity.z()));
        player.hurtMarked = true;
    }

    @Override
    public void hurt(double share) {
        float health = (float) share * player.getMaxHealth();
        if (health < 0) {
            player.heal(-health);
        } else {
            player.hurt(player.damageSources().generic(), health);
        }
    }

    /** The modifier is not saved, so no player keeps it without the map. */
    @Override
    public void setGravity(double scale) {
        AttributeInstance gravity = player.getAttribute(Attributes.GRAVITY);
        if (scale == 1) {
            gravity.removeModifier(GRAVITY);
        } else {
            gravity.addOrUpdateTransientModifier(
                    new AttributeModifier(GRAVITY, scale - 1, AttributeModifier.Operation.ADD_MULTIPLIED_TOTAL));
        }
    }

    @Override
    public void send(byte[] message) {
        Channel.LOGIC.send(player, message);
    }

    @Override
    public void tell(String line) {
        player.sendSystemMessage(Chat.plain(line));
    }
}

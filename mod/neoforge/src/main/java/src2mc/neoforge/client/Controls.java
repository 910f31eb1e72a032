package src2mc.neoforge.client;

import java.util.Optional;
import net.minecraft.client.Minecraft;
import net.minecraft.client.player.Input;
import net.minecraft.client.player.LocalPlayer;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.client.event.ClientTickEvent;
import net.neoforged.neoforge.client.event.InputEvent;
import net.neoforged.neoforge.client.event.MovementInputUpdateEvent;
import src2mc.core.play.UseKey;
import src2mc.core.space.Vec3;
import src2mc.neoforge.Channel;
import src2mc.neoforge.Heading;
import src2mc.neoforge.Positions;
import src2mc.neoforge.Replica;

/** The use and attack keys, and what maps do to the player's walking. */
final class Controls {
    /** Minecraft repeats a held use key after so many ticks. */
    private static final int REPEAT_TICKS = 4;

    /** For how many more ticks the use key counts as held. */
    private static int heldFor;

    private static boolean isAttacking;
    private static boolean wasAttacking;

    private static boolean isWalking;

    private Controls() {}

    static void listen(IEventBus bus) {
        bus.addListener(Controls::use);
        bus.addListener(Controls::attack);
        bus.addListener(Controls::endTick);
        bus.addListener(Controls::walk);
    }

    /** The event comes in every tick of mining, and only the first is a blow. */
    private static void attack(InputEvent.InteractionKeyMappingTriggered event) {
        if (event.isAttack()) {
            if (!isAttacking && !wasAttacking) {
                Channel.request(UseKey.attack());
            }
            isAttacking = true;
        }
    }

    private static void endTick(ClientTickEvent.Post event) {
        wasAttacking = isAttacking;
        isAttacking = false;
        if (heldFor > 0) {
            heldFor--;
            Session.current().flatMap(session -> aim(session.replica(), true)).ifPresent(Channel::request);
        }
    }

    /** What a map lets be used comes before the item in the hand. */
    private static void use(InputEvent.InteractionKeyMappingTriggered event) {
        if (event.isUseItem()) {
            Session.current().flatMap(session -> aim(session.replica(), false)).ifPresent(request -> {
                if (heldFor == 0) {
                    Channel.request(request);
                }
                heldFor = REPEAT_TICKS + 1;
                event.setCanceled(true);
            });
        }
    }

    private static Optional<byte[]> aim(Replica replica, boolean isHeld) {
        LocalPlayer player = Minecraft.getInstance().player;
        if (player == null) {
            return Optional.empty();
        }
        Vec3 eye = Positions.point(player.getEyePosition(1));
        Vec3 angles = new Heading(player.getYRot(), player.getXRot()).angles();
        return isHeld
                ? UseKey.hold(replica.scenery(), replica.mirrors(), eye, angles)
                : UseKey.aim(replica.scenery(), replica.mirrors(), eye, angles);
    }

    private static void walk(MovementInputUpdateEvent event) {
        float speed = Session.current()
                .map(session -> (float) session.steering(1).speed())
                .orElse(1f);
        Input input = event.getInput();
        input.forwardImpulse *= speed;
        input.leftImpulse *= speed;
        input.jumping &= speed > 0;
        isWalking = input.forwardImpulse != 0 || input.leftImpulse != 0;
    }

    /** Whether the player tries to move, and is not merely carried. */
    static boolean isWalking() {
        return isWalking;
    }
}

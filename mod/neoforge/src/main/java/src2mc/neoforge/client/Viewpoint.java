package src2mc.neoforge.client;

import java.util.Objects;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.client.event.RenderHandEvent;
import net.neoforged.neoforge.client.event.ViewportEvent;
import src2mc.core.play.Steering;
import src2mc.core.space.Vec3;
import src2mc.neoforge.Heading;

/** Gives the game's camera to a map's, and shakes it. */
public final class Viewpoint {
    private static double phase;

    private Viewpoint() {}

    static void listen(IEventBus bus) {
        bus.addListener(Viewpoint::turn);
        bus.addListener(Viewpoint::hideHand);
    }

    /** Where the camera goes, once the game has turned and placed it. */
    public static Vec3 place(Vec3 own) {
        return Session.current()
                .map(session -> Objects.requireNonNullElse(
                                session.steering(phase).eye(), own)
                        .plus(session.hud().jolt(phase).offset()))
                .orElse(own);
    }

    private static void turn(ViewportEvent.ComputeCameraAngles event) {
        phase = event.getPartialTick();
        Session.current().ifPresent(session -> {
            Steering steering = session.steering(phase);
            if (steering.hasCamera()) {
                Heading heading = Heading.of(steering.angles());
                event.setYaw(heading.yaw());
                event.setPitch(heading.pitch());
                event.setRoll((float) steering.angles().z());
            }
            event.setRoll(event.getRoll() + (float) session.hud().jolt(phase).roll());
        });
    }

    private static void hideHand(RenderHandEvent event) {
        if (Session.current().filter(session -> session.steering(1).hasCamera()).isPresent()) {
            event.setCanceled(true);
        }
    }
}

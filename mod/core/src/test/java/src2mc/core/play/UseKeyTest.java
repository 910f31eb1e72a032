package src2mc.core.play;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.core.play.Theatre.COURTYARD;
import static src2mc.core.play.Theatre.assertRefused;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.net.Message;
import src2mc.core.net.Protocol;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;

class UseKeyTest {
    @TempDir
    Path folder;

    private static Optional<byte[]> aim(Theatre theatre, Visitor visitor, double yaw) {
        visitor.angles = new Vec3(0, yaw, 0);
        theatre.run(1);
        return UseKey.aim(theatre.scenery, visitor.mirrors, visitor.eye(), visitor.angles);
    }

    private static byte[] use(Theatre theatre, String name) {
        return Protocol.encode(new Message.Use(1, theatre.logic(1).first(name).id()));
    }

    @Test
    void theButtonIsFoundWithinItsConeAndReachAndOpensTheDoor() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(290, 480, 32);
        assertEquals(Optional.empty(), aim(theatre, visitor, 90));
        visitor.feet = Theatre.at(COURTYARD, 290, 520, 32);
        assertEquals(Optional.empty(), aim(theatre, visitor, 30));
        assertArrayEquals(use(theatre, "button"), aim(theatre, visitor, 65).orElseThrow());
        theatre.director.receive(visitor, aim(theatre, visitor, 90).orElseThrow());
        theatre.run(40);
        assertTrue(theatre.logic(1).first("door").origin().z() > 150);
    }

    @Test
    void neitherSideReachesThroughAWall() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(260, 630, 32);
        assertEquals(Optional.empty(), aim(theatre, visitor, -60));
        assertRefused("out_of_reach", () -> theatre.director.receive(visitor, use(theatre, "button")));
    }

    @Test
    void whatIsMalformedUnknownFarOrTooOftenIsRefused() throws Refusal {
        Theatre theatre = new Theatre(Theatre.demo());
        Visitor visitor = theatre.enter(290, 400, 32);
        theatre.run(1);
        Director director = theatre.director;
        byte[] button = use(theatre, "button");
        for (byte[] bad :
                List.of(new byte[0], new byte[99], Arrays.copyOf(button, 5), Protocol.encode(new Message.Stopped(1)))) {
            assertRefused("bad_message", () -> director.receive(visitor, bad));
        }
        assertRefused("not_running", () -> director.receive(visitor, Protocol.encode(new Message.Use(2, 3))));
        assertRefused("not_usable", () -> director.receive(visitor, Protocol.encode(new Message.Use(1, -5))));
        assertRefused("not_usable", () -> director.receive(visitor, use(theatre, "door_relay")));
        assertRefused("out_of_reach", () -> director.receive(visitor, button));
        visitor.feet = Theatre.at(COURTYARD, 290, 520, 32);
        assertRefused("too_many_requests", () -> {
            for (int count = 0; count < 100; count++) {
                director.receive(visitor, button);
            }
        });
        theatre.run(20);
        director.receive(visitor, button);
        assertEquals(List.of(), theatre.reports);
    }

    @Test
    void aHeldKeyKeepsAWheelTurning() throws IOException, Refusal {
        String wheel = "momentary_rot_button targetname=wheel spawnflags=1025 distance=90 speed=30 origin=40 0 52";
        Theatre theatre = new Theatre(Theatre.demoWith(folder, "demo_courtyard", wheel + " box=-8 -8 -8 8 8 8"));
        Visitor visitor = theatre.enter(0, 0, 0);
        for (int tick = 0; tick < 40; tick++) {
            theatre.run(1);
            theatre.director.receive(
                    visitor,
                    UseKey.hold(theatre.scenery, visitor.mirrors, visitor.eye(), visitor.angles)
                            .orElseThrow());
        }
        assertEquals(
                60, Math.abs(theatre.logic(1).first("wheel").pose().angles().y()), 4);
    }

    @Test
    void aBlowBreaksTheNearestThingInView() throws IOException, Refusal {
        String pane = "func_breakable health=1 box=-2 -16 0 2 16 80 ";
        Theatre theatre = new Theatre(Theatre.demoWith(
                folder,
                "demo_courtyard",
                pane + "targetname=far origin=80 0 0",
                pane + "targetname=near origin=40 0 0"));
        Visitor visitor = theatre.enter(0, 0, 0);
        theatre.run(1);
        theatre.director.receive(visitor, UseKey.attack());
        theatre.run(10);
        assertNull(theatre.logic(1).first("near"));
        assertNotNull(theatre.logic(1).first("far"));
    }
}

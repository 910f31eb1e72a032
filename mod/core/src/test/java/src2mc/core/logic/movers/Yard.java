package src2mc.core.logic.movers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;
import src2mc.core.space.Pose;
import src2mc.core.space.Vec3;

/** What the movers' tests share. */
final class Yard {
    /** A place far above the walls of the map that a {@link Lab} takes its tables from. */
    static final String ALOFT = " origin=0 0 5000";

    static final double FLOOR = 5000;

    private Yard() {}

    /** Connects outputs to the target {@code log}, each with an input of its own name. */
    static String logged(String... outputs) {
        return Stream.of(outputs)
                .map(output -> " " + output + "=log," + output + ",,0,-1")
                .collect(Collectors.joining());
    }

    /** What has reached {@code log} since the last call. */
    static String log(Lab lab) {
        return String.join(" ", lab.take("log")).replace("()", "");
    }

    /** As a client sees it. */
    static Pose pose(Lab lab, String name) {
        return lab.mirror().pose(lab.logic().first(name).id(), 1);
    }

    static Vec3 place(Lab lab, String name) {
        return pose(lab, name).origin();
    }

    static double yaw(Lab lab, String name) {
        return pose(lab, name).angles().y();
    }

    static void assertNear(Vec3 expected, Vec3 actual) {
        assertEquals(0, expected.minus(actual).length(), 1e-3, actual.toString());
    }

    /** The first player presses the use key, and a step runs. */
    static Lab use(Lab lab, String name) {
        Player player = lab.logic().player(null);
        lab.logic().first(name).use(player, player);
        return lab.run(Logic.STEP);
    }

    static Lab hit(Lab lab, String name, double points) {
        ((Damageable) lab.logic().first(name)).damage(points, lab.logic().player(null));
        return lab.run(Logic.STEP);
    }
}

package src2mc.core.logic.touch;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Lab;
import src2mc.core.space.Vec3;

class OddKeysTest {
    private static final List<String> KEYS = List.of(
            "wait",
            "speed",
            "damage",
            "damagecap",
            "damagemodel",
            "gravity",
            "radius",
            "timeout",
            "looktime",
            "acceleration",
            "damageradius",
            "damagedelay",
            "pushdir",
            "teleportoffset");
    private static final List<String> INPUTS = List.of(
            "Enable",
            "TurnOn",
            "Teleport",
            "ModifySpeed",
            "SetDamage",
            "StartTouch",
            "EndTouch",
            "ChangeLevel",
            "Use",
            "Toggle",
            "Kill");

    @Test
    void noValueMakesAnyClassFailOrFloodTheQueue() {
        List<String> classes = new ArrayList<>();
        TouchKinds.register((constructor, names) -> classes.addAll(List.of(names)));
        classes.remove("player");
        for (String value : List.of("0", "-1", "1e38 1e38 1e38", "-1e38")) {
            String keys = KEYS.stream().map(key -> " " + key + "=" + value).collect(Collectors.joining());
            Lab lab = new Lab(classes.stream()
                    .map(name -> name
                            + " targetname=t target=t moveto=t measuretarget=t spawnflags=73 box=-32 -32 0 32 32 64"
                            + keys)
                    .toArray(String[]::new));
            lab.enter(Vec3.ZERO);
            INPUTS.forEach(input -> lab.fire("t", input, value));
            assertEquals(List.of(), lab.warnings, value);
            assertEquals(0, lab.logic().pendingEvents(), value);
        }
    }

    @Test
    void aMapsOwnPlayerEntityIsNobody() {
        Lab lab = new Lab("player origin=0 0 0", "player who=00000000-0000-0000-0000-000000000000");
        assertEquals(List.of(), lab.run(0.1).logic().players());
    }
}

package src2mc.core.logic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.space.Vec3;

class AddOutputTest {
    private static final String BOX = " box=-50 -50 -50 50 50 50";

    /** Gives the entity {@code e} a value of {@code AddOutput}, and then inputs. Returns what reaches {@code x}. */
    private static String heard(String entity, String added, String... inputs) {
        Lab lab = new Lab(entity + " targetname=e").fire("e", "AddOutput", added);
        for (String input : inputs) {
            String[] words = (input + " ").split(" ", 2);
            lab.fire("e", words[0], words[1].strip());
        }
        return String.join(" ", lab.run(0.3).take("x"));
    }

    private static String to(String output) {
        return " " + output + "=x,Got,,0,-1";
    }

    @Test
    void numbersAreAKeyWhateverTheName() {
        assertEquals("got(100)", heard("math_remap in2=1 out2=10" + to("OutValue"), "out2 100", "InValue 1"));
        assertEquals("got()", heard("logic_random_outputs" + to("OnTrigger1"), "OnTriggerChance1 1", "Trigger"));
    }

    @Test
    void aConnectionInFullIsOneWhateverTheName() {
        String wheel = "momentary_rot_button distance=90 speed=9000" + BOX;
        assertEquals("at(1)", heard(wheel, "Position x:At::0:-1", "SetPosition 1"));
        assertEquals("at(1)", heard(wheel, "Position x,At,,0", "SetPosition 1"));
    }

    @Test
    void textWithColonsIsAKey() {
        for (String text : List.of("Score: 3", "1:2:3:4:5", "one:two:three:four:five")) {
            Lab lab = new Lab("thing targetname=e").fire("e", "AddOutput", "message " + text);
            assertEquals(text.replace(':', ','), lab.logic().first("e").keys().text("message"));
        }
    }

    @Test
    void rulesFollowTheirKeys() {
        assertEquals("got()", heard("logic_relay StartDisabled=1" + to("OnTrigger"), "StartDisabled 0", "Trigger"));
        assertEquals("", heard("math_counter" + to("OutValue"), "StartDisabled 1", "Add 1"));
        assertEquals("got()", heard("logic_branch" + to("OnTrue"), "InitialValue 1", "Test"));
        assertEquals("got(5 6 7)", heard("math_colorblend" + to("OutColor"), "colormax 5 6 7", "InValue 1"));
        assertEquals(
                "got(0)",
                heard(
                        "env_global globalstate=a spawnflags=1 counter=4" + to("Counter"),
                        "globalstate b",
                        "GetCounter"));
    }

    @Test
    void startDisabledStartsNoTimerAndStopsNoRemap() {
        assertEquals("", heard("logic_timer StartDisabled=1 RefireTime=0.1" + to("OnTimer"), "StartDisabled 0"));
        assertEquals("got(0)", heard("math_remap" + to("OutValue"), "StartDisabled 1", "InValue 1"));
    }

    @Test
    void moversFollowTheirKeys() {
        assertEquals(
                "got()",
                heard("func_movelinear movedistance=100 speed=10" + BOX + to("OnFullyOpen"), "speed 1000", "Open"));
        assertEquals("got()", heard("prop_door_rotating speed=10" + to("OnFullyOpen"), "speed 1000", "Open"));
        assertEquals("", heard("func_breakable" + BOX + to("OnBreak"), "material 7", "Break"));
    }

    @Test
    void healthFollowsItsKeys() {
        for (String kind : List.of("func_breakable" + BOX, "prop_dynamic")) {
            String entity = kind + " health=10" + to("OnHealthChanged");
            assertEquals("got(0.2)", heard(entity, "health 3", "RemoveHealth 1"));
            assertEquals("got(0.09)", heard(entity, "max_health 100", "RemoveHealth 1"));
        }
    }

    @Test
    void whatHurtsFollowsItsDamage() {
        Lab lab = new Lab(
                "trigger_hurt targetname=h damage=10 spawnflags=1 origin=500 0 0" + BOX,
                "point_hurt targetname=p damage=1 damagetarget=!player");
        Puppet player = lab.enter(Vec3.ZERO);
        lab.fire("p", "AddOutput", "damage 7").fire("p", "Hurt").fire("h", "AddOutput", "damage 100");
        assertEquals(93, player.health);
        player.feet = new Vec3(500, 0, 0);
        lab.run(0.2);
        assertEquals(43, player.health);
    }

    @Test
    void aLookTriggerFollowsItsTime() {
        Lab lab = new Lab(
                "trigger_look targetname=e spawnflags=129 target=sight LookTime=99 FieldOfView=0.5" + BOX
                        + to("OnTrigger"),
                "thing targetname=sight origin=900 0 0");
        lab.enter(Vec3.ZERO);
        assertEquals(
                List.of("got()"),
                lab.fire("e", "AddOutput", "LookTime 0.1").run(0.3).take("x"));
    }
}

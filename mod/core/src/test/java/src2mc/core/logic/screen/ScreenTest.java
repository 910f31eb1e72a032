package src2mc.core.logic.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import src2mc.core.Fixtures;
import src2mc.core.library.Library;
import src2mc.core.logic.Input;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.logic.News;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;

class ScreenTest {
    /** Who is sent what by an input that the second of two players sets off. */
    private static List<News.Addressed> sent(Lab lab, String target, String input, String value) {
        Logic logic = lab.logic();
        logic.deliver(
                logic.first(target), input, new Input(value, logic.players().getLast(), null));
        return logic.news().takeCues();
    }

    private static List<UUID> listeners(Lab lab, String target, String input) {
        return sent(lab, target, input, "").stream()
                .map(News.Addressed::listener)
                .toList();
    }

    @Test
    void gameTextSendsItsKeysAndItsLatestText() {
        Lab lab = new Lab("game_text targetname=t message=Hi channel=7 x=-1 y=0.5 effect=2 color=1 2 3 0 color2=4 5 6"
                + " fadein=1 fxtime=2 holdtime=3 fadeout=4");
        lab.enter(Vec3.ZERO);
        lab.fire("t", "Display").fire("t", "SetText", "Yes/no/n/nOr").fire("t", "Use");
        lab.fire("t", "AddOutput", "message Added").fire("t", "Display");
        lab.fire("t", "AddOutput", "effect 3").fire("t", "Display");
        Title.Timing timing = new Title.Timing(1, 2, 3, 4);
        assertEquals(
                Stream.of("Hi", "Yes/no\n\nOr", "Added")
                        .map(text -> new Title(1, text, -1, 0.5f, Title.Effect.SCAN, 0x010203, 0x040506, timing))
                        .toList(),
                lab.cues);
    }

    @Test
    void flagsChooseBetweenTheActivatorAndEveryone() {
        Lab lab = new Lab(
                "game_text targetname=text",
                "game_text targetname=all_text spawnflags=1",
                "env_hudhint targetname=hint",
                "env_hudhint targetname=all_hint spawnflags=1",
                "env_fade targetname=fade spawnflags=4",
                "env_fade targetname=all_fade");
        List<UUID> both =
                List.of(lab.enter(Vec3.ZERO).id(), lab.enter(Vec3.ZERO).id());
        Map.of("text", "display", "hint", "showhudhint", "fade", "fade").forEach((target, input) -> {
            assertEquals(both.subList(1, 2), listeners(lab, target, input), target);
            assertEquals(both, listeners(lab, "all_" + target, input), target);
        });
    }

    @Test
    void onlyAFadeForEveryonePurges() {
        Lab lab = new Lab(
                "env_fade targetname=all spawnflags=10 rendercolor=0 0 9 renderamt=7 duration=2 holdtime=3"
                        + " OnBeginFade=log,Began,,0,-1",
                "env_fade targetname=one spawnflags=5",
                "player_loadsaved targetname=end rendercolor=0 0 0 duration=1 holdtime=4");
        lab.enter(Vec3.ZERO);
        lab.fire("all", "Fade").fire("one", "Fade").fire("end", "Reload");
        assertEquals(
                List.of(
                        new Fade(Fade.Course.STAY_OUT, 9, 7, 2, 3, true, true),
                        new Fade(Fade.Course.IN, 0xffffff, 255, 0, 0, false, false),
                        new Fade(Fade.Course.OUT, 0, 255, 1, 4, false, false)),
                lab.cues);
        assertEquals(List.of("began()"), lab.take("log"));
    }

    @Test
    void aShakeIsCappedFallsOffAndSparesThoseInTheAir() {
        Lab lab = new Lab(
                "env_shake targetname=near origin=0 0 29 amplitude=99 frequency=5 duration=2 radius=400",
                "env_shake targetname=all spawnflags=5 amplitude=3 radius=400",
                "env_shake targetname=ropes spawnflags=53 amplitude=3");
        lab.enter(new Vec3(100, 0, 0));
        lab.enter(new Vec3(500, 0, 0));
        lab.enter(Vec3.ZERO).isOnGround = false;
        lab.run(3);
        assertEquals(
                List.of(new Shake(Shake.Command.START, 12, 5, 2, lab.logic().time())),
                sent(lab, "near", "startshake", "").stream()
                        .map(News.Addressed::cue)
                        .toList());
        assertEquals(2, listeners(lab, "near", "stopshake").size());
        assertEquals(3, listeners(lab, "all", "startshake").size());
        assertEquals(0, listeners(lab, "ropes", "startshake").size());
        lab.fire("near", "Amplitude", "4").fire("near", "StartShake");
        assertEquals(3, ((Shake) lab.cues.getLast()).amplitude());
    }

    @Test
    void titlesComeFromTheGamesFilesAndOpenAChapter(@TempDir Path project) throws IOException {
        Files.createDirectories(project.resolve("scripts"));
        Files.createDirectories(project.resolve("maps"));
        Files.copy(Path.of("testdata/demo/maps/demo_vault.bsp"), project.resolve("maps/told.bsp"));
        Files.write(
                project.resolve("maps/told_l_0.lmp"),
                entityLump("{\"classname\" \"env_message\" \"message\" \"ONE\"}"));
        Files.writeString(
                project.resolve("scripts/titles.txt"), "$position -1 0.5\n$holdtime 3\nONE\n{\n#Told_One\n}\n");
        Files.writeString(project.resolve("maps/told_english.txt"), "lang { Tokens { Told_One \"Chapter one\" } }");
        Fixtures.run(
                "build", project.toString(), "--out", project.resolve("out").toString(), "--no-schematics");
        MapData map =
                new Library(project.resolve("out")).reload().maps().firstEntry().getValue();

        Lab lab = new Lab(
                map,
                List.of(
                        Lab.entity("worldspawn chaptertitle=ONE startdark=1"),
                        Lab.entity(
                                "env_message targetname=once message=#one spawnflags=1 OnShowMessage=log,Shown,,0,-1")));
        lab.enter(Vec3.ZERO);
        lab.run(1).fire("once", "ShowMessage").fire("once", "ShowMessage");
        assertEquals(Fade.Course.IN, ((Fade) lab.cues.removeFirst()).course());
        assertEquals(
                List.of("Chapter one", "Chapter one"),
                lab.cues.stream().map(cue -> ((Title) cue).text()).toList());
        assertEquals(List.of("shown()"), lab.take("log"));
    }

    /** A lump file, which replaces the entities of the map beside it. */
    private static byte[] entityLump(String entities) {
        int header = 5 * Integer.BYTES;
        byte[] text = ("{\"classname\" \"worldspawn\"}" + entities).getBytes(StandardCharsets.UTF_8);
        ByteBuffer file = ByteBuffer.allocate(header + text.length).order(ByteOrder.LITTLE_ENDIAN);
        return file.putInt(header)
                .putInt(0)
                .putInt(0)
                .putInt(text.length)
                .putInt(1)
                .put(text)
                .array();
    }
}

package src2mc.core.logic.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Lab;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Snapshot;
import src2mc.core.rehearsal.Rehearsal;
import src2mc.core.space.Vec3;

class TemplateTest {
    private static List<String> names(Lab lab, String className) {
        return lab.logic().ofClass(className).stream().map(Entity::name).toList();
    }

    private static Lab cart(int flags, String more) {
        return new Lab(
                "point_template targetname=t Template01=cart Template02=load Template03=bell OnEntitySpawned=x,Made,,0,-1 spawnflags="
                        + flags,
                "thing targetname=cart origin=10 0 0 OnUser1=Bell,FireUser1,,0,-1",
                "thing targetname=load parentname=Cart,hook origin=10 0 5",
                "thing targetname=bell OnUser1=x,Rang,,0,-1",
                more);
    }

    @Test
    void onlyMembersThatAMemberNamesGetASuffix() {
        Lab lab = cart(0, "info_target");
        assertEquals(List.of(), names(lab, "thing"));
        lab.fire("t", "ForceSpawn").fire("t", "ForceSpawn").fire("cart&0003", "FireUser1");
        assertEquals(List.of("cart&0002", "load", "bell&0002", "cart&0003", "load", "bell&0003"), names(lab, "thing"));
        assertEquals(List.of("made()", "made()", "rang()"), lab.take("x"));
        lab.fire("cart&0002", "Kill");
        assertEquals(List.of("bell&0002", "cart&0003", "load", "bell&0003"), names(lab, "thing"));
    }

    @Test
    void flagsKeepTheOriginalsAndTheNames() {
        assertEquals(
                List.of("cart", "load", "bell", "cart", "load", "bell"),
                names(cart(3, "info_target").fire("t", "ForceSpawn"), "thing"));
    }

    @Test
    void aLaterTemplateFindsNothingThatAnEarlierOneTook() {
        Lab lab = cart(0, "point_template targetname=late Template01=cart OnEntitySpawned=x,Made,,0,-1")
                .fire("late", "ForceSpawn");
        assertEquals(List.of(), names(lab, "thing"));
        assertEquals(List.of(), lab.take("x"));
    }

    @Test
    void copiesLieToAMakerAsOriginalsDoToTheirTemplate() {
        Lab lab = cart(0, "env_entity_maker targetname=m EntityTemplate=t origin=100 0 0 angles=0 90 0")
                .fire("m", "ForceSpawn");
        Entity load = lab.logic().first("load");
        assertEquals(0, load.origin().minus(new Vec3(100, 10, 5)).length(), 1e-4);
        assertEquals(90, load.pose().angles().y(), 1e-4);
    }

    @Test
    void aRepeatingMakerReplacesWhatIsKilled() {
        Lab lab = cart(0, "env_entity_maker EntityTemplate=t spawnflags=3").run(1.2);
        assertEquals(
                List.of("cart&0002"),
                lab.logic().targets("cart*", new Input("", null, null)).stream()
                        .map(Entity::name)
                        .toList());
        assertNotNull(lab.fire("cart*", "Kill").run(0.6).logic().first("cart&0003"));
    }

    @Test
    void copiesThatCopyThemselvesAreCutOffWithAWarning() {
        List<String> warnings = new ArrayList<>();
        Logic logic = rehearse(
                        warnings,
                        "point_template targetname=t Template01=r spawnflags=1",
                        "logic_relay targetname=r OnSpawn=t,ForceSpawn,,0,-1 OnSpawn=t,ForceSpawn,,0,-1")
                .logic();
        IntStream.range(0, 40).forEach(step -> logic.step());
        assertTrue(logic.entities().size() < 9000);
        assertTrue(warnings.getLast().startsWith("src2mc::too_many_entities"), warnings.toString());
    }

    @Test
    void aConveyorHoldsItsSizeForAnHourAndUsesNoIdTwice() {
        List<String> warnings = new ArrayList<>();
        Rehearsal belt = rehearse(
                warnings,
                "logic_auto OnMapSpawn=t,ForceSpawn,,0,-1",
                "point_template targetname=t Template01=train Template02=module",
                "func_tracktrain targetname=train target=start speed=100 startspeed=100 box=-8 -8 0 8 8 2",
                "info_target targetname=module parentname=train",
                "path_track targetname=start target=near",
                "path_track targetname=near target=end origin=100 0 0 OnPass=t,ForceSpawn,,0,-1",
                "path_track targetname=end origin=800 0 0 OnPass=!activator,Kill,,0,-1");
        belt.run(20, false);
        int size = Snapshot.of(belt.logic()).toString().length();
        int lastId = 0;
        for (int minute = 0; minute < 60; minute++) {
            belt.run(60, false);
            List<Entity> modules = belt.logic().ofClass("info_target");
            assertEquals(8, modules.size(), 1);
            assertTrue(modules.getFirst().id() > lastId);
            assertEquals(
                    modules.size(),
                    modules.stream().map(Entity::parent).distinct().count());
            lastId = modules.getLast().id();
        }
        assertTrue(Snapshot.of(belt.logic()).toString().length() < size * 1.25);
        assertEquals(List.of(), warnings);
    }

    private static Rehearsal rehearse(List<String> warnings, String... entities) {
        return new Rehearsal(
                Lab.courtyard(), Stream.of(entities).map(Lab::entity).toList(), warnings::add);
    }

    @Test
    void templatesLightsAndTheWorldStayAndAreNeverCopied() {
        Lab lab = new Lab(
                "worldspawn targetname=in_world",
                "point_template targetname=t Template01=in_*",
                "point_template targetname=in_t Template01=load",
                "light targetname=in_lamp",
                "thing targetname=in_cart",
                "thing targetname=load");
        lab.fire("t", "ForceSpawn").fire("t", "ForceSpawn").fire("in_t", "ForceSpawn");
        assertEquals(List.of("in_cart", "in_cart", "load"), names(lab, "thing"));
        assertEquals(List.of("t", "in_t"), names(lab, "point_template"));
        assertEquals(List.of("in_lamp"), names(lab, "light"));
        assertEquals(List.of("in_world"), names(lab, "worldspawn"));
    }
}

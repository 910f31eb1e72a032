package src2mc.neoforge;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.EntityType;
import net.minecraft.world.level.material.Fluid;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.world.Block;
import src2mc.core.world.Marker;

/** The adapter in a real server. Each test lays its own copy of the demo's courtyard. */
@GameTestHolder(Src2mc.ID)
@PrefixGameTestTemplate(false)
public final class MapGameTests {
    private static final String SITE = "site";
    private static final int TICKS = 600;
    private static final int FALLING_TICKS = 60;
    private static final int FLOWING_TICKS = 40;

    private MapGameTests() {}

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void aPlacedMapHasItsAnchor(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        yard.place()
                .thenExecute(() -> {
                    Marker expected = new Marker(Courtyard.NAME, yard.info().anchor(), "");
                    helper.assertTrue(
                            yard.world().loadedMarker(yard.anchor()).equals(Optional.of(expected)), "wrong IDs");
                    helper.assertTrue(!yard.isPlaceholder(yard.anchor()), "the anchor is a placeholder");
                })
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void aMobLandsAtTheStart(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        AtomicReference<Entity> pig = new AtomicReference<>();
        Cell above = yard.start().plus(0, 1, 0);
        yard.place()
                .thenExecute(() -> pig.set(helper.spawnWithNoFreeWill(EntityType.PIG, yard.relative(above))))
                .thenIdle(FALLING_TICKS)
                .thenExecute(() -> {
                    double drop = above.y() - pig.get().position().y;
                    helper.assertTrue(pig.get().onGround() && drop > 0 && drop <= 2, "the pig fell by " + drop);
                })
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void aBrokenSurfaceCanBePutBack(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        AtomicReference<Cell> cell = new AtomicReference<>();
        yard.place()
                .thenExecute(() -> cell.set(yard.first(Block.SURFACE)))
                .thenExecute(() -> yard.run("setblock " + cell.get() + " air"))
                .thenWaitUntil(() -> helper.assertTrue(yard.isBroken(cell.get()), "the surface is not broken"))
                .thenExecute(() -> yard.run("setblock " + cell.get() + " src2mc:surface"))
                .thenWaitUntil(() -> helper.assertTrue(!yard.isBroken(cell.get()), "the surface is still broken"))
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void removingKeepsWhatPlayersBuilt(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        Cell built = yard.start().plus(0, -1, 0);
        yard.place()
                .thenExecute(() -> yard.run("setblock " + built + " stone"))
                .thenExecute(() -> yard.run(
                        "src2mc remove " + yard.placement().orElseThrow().id()))
                .thenWaitUntil(() -> helper.assertTrue(yard.placement().isEmpty(), "the map is still placed"))
                .thenExecute(() -> {
                    helper.assertTrue(
                            yard.cells()
                                    .noneMatch(cell -> yard.world().block(cell).isOurs()),
                            "blocks are left");
                    helper.assertTrue(yard.world().block(built) == Block.OTHER, "the stone is gone");
                })
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void aPastedAnchorBecomesAPlacement(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        helper.startSequence()
                .thenExecute(() -> yard.run("setblock " + yard.anchor().plus(0, -1, 0) + " src2mc:surface"))
                .thenExecute(() -> yard.pasteAnchor(Courtyard.NAME))
                .thenWaitUntil(() -> helper.assertTrue(yard.isLaid(), "the anchor has no placement"))
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void anAnchorWithoutItsMapKeepsItsIds(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        MapName absent = new MapName("absent", "nowhere");
        helper.startSequence()
                .thenExecute(() -> yard.pasteAnchor(absent))
                .thenWaitUntil(() -> helper.assertTrue(yard.isPlaceholder(yard.anchor()), "it is no placeholder"))
                .thenExecute(() -> helper.assertTrue(
                        yard.world()
                                .loadedMarker(yard.anchor())
                                .map(Marker::map)
                                .equals(Optional.of(absent)),
                        "its IDs are lost"))
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void waterStaysInItsCell(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        Cell cell = yard.start();
        helper.startSequence()
                .thenExecute(() -> yard.run("setblock " + cell + " src2mc:water"))
                .thenIdle(FLOWING_TICKS)
                .thenExecute(() -> {
                    Fluid fluid =
                            helper.getLevel().getFluidState(Positions.pos(cell)).getType();
                    helper.assertTrue(fluid == Content.LIQUID.get(), "the cell holds no water");
                    helper.assertTrue(yard.world().block(cell.plus(0, -1, 0)) == Block.NONE, "the water fell");
                })
                .thenSucceed();
    }
}

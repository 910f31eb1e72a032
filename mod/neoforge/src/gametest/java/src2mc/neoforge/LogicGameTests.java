package src2mc.neoforge;

import java.io.IOException;
import java.io.UncheckedIOException;
import net.minecraft.gametest.framework.GameTest;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.entity.ai.attributes.Attributes;
import net.neoforged.neoforge.common.util.FakePlayerFactory;
import net.neoforged.neoforge.gametest.GameTestHolder;
import net.neoforged.neoforge.gametest.PrefixGameTestTemplate;
import src2mc.core.play.Director;

/** The maps' logic in a real server. Each test lays its own copy of the demo's courtyard. */
@GameTestHolder(Src2mc.ID)
@PrefixGameTestTemplate(false)
public final class LogicGameTests {
    private static final String SITE = "site";
    private static final int TICKS = 600;
    private static final int OPENING_TICKS = 60;

    private LogicGameTests() {}

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void aCommandBlockStartsTheMapAroundIt(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        yard.place()
                .thenExecute(() ->
                        yard.run("setblock " + yard.start() + " command_block{auto:1b,Command:'src2mc logic start'}"))
                .thenWaitUntil(() -> helper.assertTrue(yard.running().isPresent(), "the logic does not run"))
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void theClockRunsOnlyWithAPlayerInside(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        yard.place()
                .thenExecute(() -> yard.logic("start"))
                .thenIdle(OPENING_TICKS)
                .thenExecute(() -> {
                    helper.assertTrue(yard.running().orElseThrow().stepTime() == 0, "it ran while it was empty");
                    yard.play(1);
                    helper.assertTrue(yard.running().orElseThrow().stepTime() > 0, "it stands still");
                })
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void anOpenDoorLeavesItsBlocksUntilTheMapStops(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        yard.place()
                .thenExecute(() -> {
                    long shut = yard.solidCells();
                    yard.logic("start");
                    yard.logic("fire door_relay Trigger");
                    yard.play(OPENING_TICKS);
                    helper.assertTrue(yard.solidCells() < shut, "the doorway is still shut");
                    yard.logic("stop");
                    yard.play(1);
                    helper.assertTrue(yard.solidCells() == shut, "the door is not back");
                })
                .thenSucceed();
    }

    @GameTest(template = SITE, timeoutTicks = TICKS)
    public static void aRunningMapIsSavedWithItsLevel(GameTestHelper helper) {
        Courtyard yard = new Courtyard(helper);
        yard.place()
                .thenExecute(() -> {
                    yard.logic("start");
                    yard.play(OPENING_TICKS);
                    yard.dimension().save();
                    Director resumed = reopen(helper.getLevel());
                    resumed.see(yard.dimension().plot().scenery());
                    double time = yard.running().orElseThrow().stepTime();
                    helper.assertTrue(resumed.logic(yard.id()).orElseThrow().stepTime() == time, "its time is lost");
                })
                .thenSucceed();
    }

    @GameTest(template = SITE)
    public static void aMapsGravityIsGivenAndTakenBack(GameTestHelper helper) {
        ServerPlayer player = FakePlayerFactory.getMinecraft(helper.getLevel());
        double own = player.getAttributeValue(Attributes.GRAVITY);
        helper.startSequence()
                .thenExecute(() -> {
                    new Visitor(player).setGravity(0.5);
                    helper.assertTrue(player.getAttributeValue(Attributes.GRAVITY) == own / 2, "it is not halved");
                    new Visitor(player).setGravity(1);
                    helper.assertTrue(player.getAttributeValue(Attributes.GRAVITY) == own, "it is not restored");
                })
                .thenSucceed();
    }

    private static Director reopen(ServerLevel level) {
        try {
            return SavedDirector.open(Dimension.file(level, Dimension.LOGIC_FILE), 0, Src2mc.LOG::error)
                    .director();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}

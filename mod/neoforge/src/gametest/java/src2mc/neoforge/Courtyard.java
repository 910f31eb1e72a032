package src2mc.neoforge;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minecraft.core.BlockPos;
import net.minecraft.gametest.framework.GameTestHelper;
import net.minecraft.gametest.framework.GameTestSequence;
import net.minecraft.server.MinecraftServer;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.common.util.FakePlayerFactory;
import src2mc.core.library.MapName;
import src2mc.core.logic.Logic;
import src2mc.core.space.Cell;
import src2mc.core.table.MapData;
import src2mc.core.table.MapInfo;
import src2mc.core.world.Block;
import src2mc.core.world.Placement;
import src2mc.core.world.Plot;

/** Where one test's copy of the demo map stands. */
final class Courtyard {
    static final MapName NAME = new MapName("demo", "demo_courtyard");

    /** Clear of the site's floor and walls. */
    private static final BlockPos CORNER = new BlockPos(4, 4, 4);

    private final GameTestHelper helper;
    private final Plot plot;
    private final MapInfo info;
    private final Cell origin;

    Courtyard(GameTestHelper helper) {
        this.helper = helper;
        plot = Dimensions.of(helper.getLevel()).orElseThrow().plot();
        Optional<MapData> map = plot.scenery().generation().map(NAME);
        helper.assertTrue(map.isPresent(), NAME + " is not in " + Src2mc.LIBRARY.place());
        info = map.orElseThrow().info();
        origin = Positions.cell(helper.absolutePos(CORNER)).minus(info.bounds().min());
    }

    /** Gives the command, and waits until the map is laid. */
    GameTestSequence place() {
        return helper.startSequence()
                .thenExecute(() -> run("src2mc place " + NAME.map() + " " + origin))
                .thenWaitUntil(() -> helper.assertTrue(isLaid(), "the map is not laid"));
    }

    /** As a schematic does it: the block first, and then its data. */
    void pasteAnchor(MapName map) {
        Cell own = info.anchor();
        run("setblock " + anchor() + " src2mc:map_anchor");
        run("data merge block %s {campaign:'%s',map:'%s',cell:[I;%s,%s,%s]}"
                .formatted(anchor(), map.campaign(), map.map(), own.x(), own.y(), own.z()));
    }

    void run(String command) {
        MinecraftServer server = helper.getLevel().getServer();
        server.getCommands().performPrefixedCommand(server.createCommandSourceStack(), command);
    }

    /** Gives a command of {@code /src2mc logic} for this copy. */
    void logic(String arguments) {
        run("src2mc logic " + id() + " " + arguments);
    }

    int id() {
        return placement().orElseThrow().id();
    }

    Dimension dimension() {
        return Dimensions.of(helper.getLevel()).orElseThrow();
    }

    Optional<Logic> running() {
        return dimension().logic().director().logic(id());
    }

    /** Runs the logic at once, with a player at the start. A test's server has no players of its own. */
    void play(int ticks) {
        ServerPlayer player = FakePlayerFactory.getMinecraft(helper.getLevel());
        player.moveTo(start().x() + 0.5, start().y(), start().z() + 0.5, 0, 0);
        for (int tick = 0; tick < ticks; tick++) {
            dimension().logic().step(plot.scenery(), List.of(new Visitor(player)));
        }
    }

    /** How many of its cells have a block that collides. */
    long solidCells() {
        return cells().map(Positions::pos)
                .filter(pos -> !helper.getLevel()
                        .getBlockState(pos)
                        .getCollisionShape(helper.getLevel(), pos)
                        .isEmpty())
                .count();
    }

    LevelWorld world() {
        return new LevelWorld(helper.getLevel());
    }

    MapInfo info() {
        return info;
    }

    Optional<Placement> placement() {
        return plot.scenery().index().placements().stream()
                .filter(placement -> placement.origin().equals(origin))
                .findFirst();
    }

    boolean isLaid() {
        return placement()
                .filter(placement -> plot.progress(placement.id()).isEmpty())
                .isPresent();
    }

    boolean isBroken(Cell cell) {
        return placement().orElseThrow().isBroken(cell.minus(origin));
    }

    boolean isPlaceholder(Cell cell) {
        return helper.getLevel().getBlockState(Positions.pos(cell)).getValue(MarkerBlock.PLACEHOLDER);
    }

    Cell anchor() {
        return info.anchor().plus(origin);
    }

    Cell start() {
        float[] feet = info.start().position();
        return Cell.at(feet[0], feet[1], feet[2]).plus(origin);
    }

    BlockPos relative(Cell cell) {
        return Positions.pos(cell.minus(Positions.cell(helper.absolutePos(Positions.pos(Cell.ZERO)))));
    }

    Cell first(Block block) {
        return cells().filter(cell -> world().block(cell) == block).findFirst().orElseThrow();
    }

    Stream<Cell> cells() {
        Cell size = info.bounds().size();
        Cell least = info.bounds().min().plus(origin);
        return IntStream.range(0, size.x() * size.y() * size.z())
                .mapToObj(at -> least.plus(at % size.x(), at / size.x() / size.z(), at / size.x() % size.z()));
    }
}

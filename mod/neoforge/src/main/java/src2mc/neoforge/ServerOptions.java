package src2mc.neoforge;

import net.neoforged.neoforge.common.ModConfigSpec;

/** {@code config/src2mc-common.toml}. */
final class ServerOptions {
    private static final ModConfigSpec.Builder BUILDER = new ModConfigSpec.Builder();

    static final ModConfigSpec.IntValue CELLS_PER_TICK = BUILDER.comment(
                    "About how many cells of a map are laid in one tick.")
            .defineInRange("cellsPerTick", 16_384, 1, 1 << 24);
    static final ModConfigSpec.BooleanValue AUTOMATIC_UPDATES = BUILDER.comment(
                    "Whether a placed map gets its new blocks as soon as its bundle is rebuilt.")
            .define("automaticUpdates", true);
    static final ModConfigSpec SPEC = BUILDER.build();

    private ServerOptions() {}
}

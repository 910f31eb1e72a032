package src2mc.neoforge.client;

import net.neoforged.neoforge.common.ModConfigSpec;
import src2mc.render.Settings;

/** {@code config/src2mc-client.toml}. */
final class ClientOptions {
    private static final long MEBIBYTE = 1 << 20;
    private static final Settings DEFAULTS = new Settings();
    private static final ModConfigSpec.Builder BUILDER = new ModConfigSpec.Builder();

    private static final ModConfigSpec.IntValue RAM =
            mebibytes("ramMiB", DEFAULTS.ramBytes, "The most memory for decoded textures, outside the heap.");
    private static final ModConfigSpec.IntValue VIDEO =
            mebibytes("videoMiB", DEFAULTS.videoBytes, "The most video memory for texture pages.");
    private static final ModConfigSpec.IntValue UPLOAD =
            mebibytes("uploadMiB", DEFAULTS.uploadBytes, "The most that is sent to the graphics card in one frame.");
    private static final ModConfigSpec.IntValue DISTANCE = BUILDER.comment(
                    "Nothing further than this many blocks is drawn or loaded.")
            .defineInRange("distance", (int) DEFAULTS.distance, 16, 16_384);
    private static final ModConfigSpec.DoubleValue EXPOSURE =
            BUILDER.comment("Multiplies the light of maps.").defineInRange("exposure", DEFAULTS.exposure, 0.01, 100.0);
    private static final ModConfigSpec.BooleanValue VISIBILITY = BUILDER.comment(
                    "Whether to leave out what a map's visibility sets say cannot be seen.")
            .define("visibility", DEFAULTS.usesVisibility);

    static final ModConfigSpec SPEC = BUILDER.build();

    private ClientOptions() {}

    static void copyTo(Settings settings) {
        settings.ramBytes = RAM.get() * MEBIBYTE;
        settings.videoBytes = VIDEO.get() * MEBIBYTE;
        settings.uploadBytes = UPLOAD.get() * MEBIBYTE;
        settings.distance = DISTANCE.get();
        settings.exposure = exposure();
        settings.usesVisibility = VISIBILITY.get();
    }

    static float exposure() {
        return EXPOSURE.get().floatValue();
    }

    private static ModConfigSpec.IntValue mebibytes(String name, long bytes, String comment) {
        return BUILDER.comment(comment).defineInRange(name, (int) (bytes / MEBIBYTE), 1, 1 << 20);
    }
}

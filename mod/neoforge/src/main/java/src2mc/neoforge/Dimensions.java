package src2mc.neoforge;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.minecraft.world.level.LevelAccessor;
import net.neoforged.bus.api.IEventBus;
import net.neoforged.neoforge.event.entity.player.PlayerEvent;
import net.neoforged.neoforge.event.level.LevelEvent;
import net.neoforged.neoforge.event.server.ServerAboutToStartEvent;
import net.neoforged.neoforge.event.server.ServerStoppingEvent;
import net.neoforged.neoforge.event.tick.ServerTickEvent;

/** Follows the server's life: it opens, ticks and saves each dimension, and tells arriving players what is placed. */
final class Dimensions {
    private static final Map<LevelAccessor, Dimension> OPEN = new ConcurrentHashMap<>();
    private static final Map<LevelAccessor, String> REFUSED = new ConcurrentHashMap<>();

    private static List<String> reported = List.of();

    private Dimensions() {}

    static void listen(IEventBus bus) {
        bus.addListener(Dimensions::start);
        bus.addListener(Dimensions::open);
        bus.addListener(Dimensions::tick);
        bus.addListener(Dimensions::save);
        bus.addListener(Dimensions::stop);
        bus.addListener(Dimensions::close);
        bus.addListener((PlayerEvent.PlayerLoggedInEvent event) -> greet(event));
        bus.addListener((PlayerEvent.PlayerRespawnEvent event) -> greet(event));
        bus.addListener((PlayerEvent.PlayerChangedDimensionEvent event) -> greet(event));
    }

    /** Empty for null, for a client's level, and for one whose saved placements were refused. Any thread may ask. */
    static Optional<Dimension> of(LevelAccessor level) {
        return Optional.ofNullable(level).map(OPEN::get);
    }

    /** Why a server's level has no dimension. */
    static String refusal(ServerLevel level) {
        return REFUSED.getOrDefault(level, "src2mc::not_loaded: this dimension was never announced; use another");
    }

    /** Waits for the bundles, so that nothing falls through a map in the first tick. */
    private static void start(ServerAboutToStartEvent event) {
        Src2mc.LIBRARY.reload();
        reported = List.of();
    }

    private static void open(LevelEvent.Load event) {
        if (event.getLevel() instanceof ServerLevel level) {
            try {
                OPEN.put(level, new Dimension(level));
            } catch (IOException refused) {
                REFUSED.put(level, refused.getMessage());
                Src2mc.LOG.error(refused.getMessage());
            }
        }
    }

    private static void tick(ServerTickEvent.Post event) {
        List<String> problems = Src2mc.LIBRARY.current().problems();
        problems.stream()
                .filter(line -> !reported.contains(line))
                .forEach(line -> Operators.tell(event.getServer(), line));
        reported = problems;
        OPEN.values().forEach(dimension -> dimension.tick(ServerOptions.CELLS_PER_TICK.get()));
    }

    private static void save(LevelEvent.Save event) {
        of(event.getLevel()).ifPresent(Dimension::save);
    }

    private static void stop(ServerStoppingEvent event) {
        OPEN.values().forEach(Dimension::stop);
    }

    private static void close(LevelEvent.Unload event) {
        OPEN.remove(event.getLevel());
        REFUSED.remove(event.getLevel());
    }

    private static void greet(PlayerEvent event) {
        if (event.getEntity() instanceof ServerPlayer player) {
            for (byte[] message : Sceneries.of(player.level()).index().snapshot()) {
                Channel.INDEX.send(player, message);
            }
            of(player.level()).ifPresent(dimension -> dimension.logic().greet(player));
            if (REFUSED.containsKey(player.level()) && player.hasPermissions(Operators.PERMISSION)) {
                player.sendSystemMessage(Chat.plain(REFUSED.get(player.level())));
            }
        }
    }
}

package src2mc.neoforge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.chunk.LevelChunk;
import net.neoforged.neoforge.event.level.LevelEvent;
import src2mc.core.rig.Footing;
import src2mc.core.world.Scenery;

/** The maps of each level, on either side. Asking takes no lock and loads no chunk, so any thread may. */
public final class Sceneries {
    private static final Map<LevelAccessor, Replica> REPLICAS = new ConcurrentHashMap<>();

    private Sceneries() {}

    /** A view that does not say which level it is of, such as a path finder's, has no maps. */
    public static Scenery of(BlockGetter view) {
        return ask(view, dimension -> dimension.plot().scenery(), Replica::scenery, Scenery.EMPTY);
    }

    static Footing footing(BlockGetter view) {
        return ask(view, dimension -> dimension.logic().footing(), Replica::footing, Footing.EMPTY);
    }

    /** Of a client's level. */
    public static Replica replica(Level level) {
        return REPLICAS.computeIfAbsent(level, absent -> new Replica());
    }

    static void forget(LevelEvent.Unload event) {
        REPLICAS.remove(event.getLevel());
    }

    private static <T> T ask(BlockGetter view, Function<Dimension, T> server, Function<Replica, T> client, T none) {
        BlockGetter owner = view instanceof LevelChunk chunk ? chunk.getLevel() : view;
        if (owner instanceof ServerLevel level) {
            return Dimensions.of(level).map(server).orElse(none);
        }
        Replica replica = owner instanceof Level level ? REPLICAS.get(level) : null;
        return replica == null ? none : client.apply(replica);
    }
}

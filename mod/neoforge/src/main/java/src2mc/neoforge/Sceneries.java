package src2mc.neoforge;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.chunk.LevelChunk;
import net.neoforged.neoforge.event.level.LevelEvent;
import src2mc.core.world.Index;
import src2mc.core.world.Scenery;

/** The scenery of each level, on either side. Asking takes no lock and loads no chunk, so any thread may. */
public final class Sceneries {
    /** A client's copies, which the server's messages change. */
    private static final Map<LevelAccessor, Scenery> COPIES = new ConcurrentHashMap<>();

    private Sceneries() {}

    /** A view that does not say which level it is of, such as a path finder's, has no maps. */
    public static Scenery of(BlockGetter view) {
        BlockGetter owner = view instanceof LevelChunk chunk ? chunk.getLevel() : view;
        if (owner instanceof ServerLevel level) {
            return Dimensions.of(level)
                    .map(dimension -> dimension.plot().scenery())
                    .orElse(Scenery.EMPTY);
        }
        return owner instanceof Level level ? COPIES.getOrDefault(level, Scenery.EMPTY) : Scenery.EMPTY;
    }

    /** Joins a client's copy to the newest generation. */
    public static Scenery refresh(Level level) {
        return change(level, of(level).index());
    }

    static void apply(Level level, byte[] message) {
        change(level, of(level).index().apply(message));
    }

    static void forget(LevelEvent.Unload event) {
        COPIES.remove(event.getLevel());
    }

    private static Scenery change(Level level, Index index) {
        Scenery next = of(level).with(Src2mc.LIBRARY.current(), index);
        COPIES.put(level, next);
        return next;
    }
}

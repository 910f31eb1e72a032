package src2mc.neoforge.sable;

import dev.ryanhcode.sable.neoforge.event.ForgeSablePrePhysicsTickEvent;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.world.level.LevelAccessor;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.neoforged.neoforge.common.NeoForge;
import net.neoforged.neoforge.event.level.LevelEvent;
import src2mc.core.rig.Workshop;
import src2mc.neoforge.Bridge;
import src2mc.neoforge.RigBlock;

/** The way into this package, which alone names Sable's classes. */
public final class SableBridge implements Bridge {
    private final Map<LevelAccessor, SableWorkshop> workshops = new ConcurrentHashMap<>();

    private SableBridge() {}

    public static Bridge open() {
        SableBridge bridge = new SableBridge();
        NeoForge.EVENT_BUS.addListener(bridge::beforePhysics);
        NeoForge.EVENT_BUS.addListener(bridge::forget);
        return bridge;
    }

    @Override
    public RigBlock block(BlockBehaviour.Properties properties) {
        return new SableBlock(properties);
    }

    @Override
    public Workshop workshop(ServerLevel level) {
        return workshops.computeIfAbsent(level, absent -> new SableWorkshop(level));
    }

    private void beforePhysics(ForgeSablePrePhysicsTickEvent event) {
        SableWorkshop workshop = workshops.get(event.getPhysicsSystem().getLevel());
        if (workshop != null) {
            workshop.moveRigs();
        }
    }

    private void forget(LevelEvent.Unload event) {
        workshops.remove(event.getLevel());
    }
}

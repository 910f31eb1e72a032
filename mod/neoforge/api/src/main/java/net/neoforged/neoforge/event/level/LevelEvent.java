package net.neoforged.neoforge.event.level;

import net.minecraft.world.level.LevelAccessor;
import net.neoforged.bus.api.Event;

public abstract class LevelEvent extends Event {
    public native LevelAccessor getLevel();

    public static class Load extends LevelEvent {}

    public static class Save extends LevelEvent {}

    public static class Unload extends LevelEvent {}
}

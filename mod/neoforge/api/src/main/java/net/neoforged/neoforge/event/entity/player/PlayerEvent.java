package net.neoforged.neoforge.event.entity.player;

import net.minecraft.world.entity.player.Player;
import net.neoforged.bus.api.Event;

public abstract class PlayerEvent extends Event {
    public native Player getEntity();

    public static class PlayerLoggedInEvent extends PlayerEvent {}

    public static class PlayerRespawnEvent extends PlayerEvent {}

    public static class PlayerChangedDimensionEvent extends PlayerEvent {}
}

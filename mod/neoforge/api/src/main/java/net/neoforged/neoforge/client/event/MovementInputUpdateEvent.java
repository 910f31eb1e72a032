package net.neoforged.neoforge.client.event;

import net.minecraft.client.player.Input;
import net.neoforged.neoforge.event.entity.player.PlayerEvent;

public class MovementInputUpdateEvent extends PlayerEvent {
    public native Input getInput();
}

package net.neoforged.neoforge.network.handling;

import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.player.Player;

public interface IPayloadContext {
    Player player();

    default void disconnect(Component reason) {
        throw new UnsupportedOperationException();
    }
}

package net.minecraft.network.protocol.common.custom;

import net.minecraft.resources.ResourceLocation;

public interface CustomPacketPayload {
    Type<? extends CustomPacketPayload> type();

    class Type<T extends CustomPacketPayload> {
        public Type(ResourceLocation id) {}
    }
}

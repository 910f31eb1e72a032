package net.neoforged.neoforge.network;

import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;

public class PacketDistributor {
    public static native void sendToPlayer(
            ServerPlayer player, CustomPacketPayload payload, CustomPacketPayload... more);

    public static native void sendToPlayersInDimension(
            ServerLevel level, CustomPacketPayload payload, CustomPacketPayload... more);

    public static native void sendToServer(CustomPacketPayload payload, CustomPacketPayload... more);
}

package src2mc.neoforge;

import java.util.List;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.server.level.ServerLevel;
import net.minecraft.server.level.ServerPlayer;
import net.neoforged.neoforge.network.PacketDistributor;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import net.neoforged.neoforge.network.handling.IPayloadContext;
import net.neoforged.neoforge.network.registration.PayloadRegistrar;

/** What passes between the server and a client: {@code core}'s messages, about the dimension that the player is in. */
public enum Channel {
    INDEX("index", 1 << 18),
    LOGIC("logic", 1 << 20),
    BERTHS("berths", 1 << 16),
    /** The only one that a client sends. The game drops a client whose message is longer. */
    REQUEST("request", 64);

    private static final String PROTOCOL = "2";

    private final CustomPacketPayload.Type<Payload> type;
    private final int mostBytes;

    private record Payload(Channel channel, byte[] message) implements CustomPacketPayload {
        @Override
        public CustomPacketPayload.Type<Payload> type() {
            return channel.type;
        }
    }

    Channel(String name, int mostBytes) {
        this.type = new CustomPacketPayload.Type<>(Src2mc.id(name));
        this.mostBytes = mostBytes;
    }

    /** Handlers run on their side's main thread, in order with the packets that change dimension. */
    static void register(RegisterPayloadHandlersEvent event) {
        PayloadRegistrar registrar = event.registrar(PROTOCOL);
        for (Channel channel : List.of(INDEX, LOGIC, BERTHS)) {
            registrar.playToClient(channel.type, channel.codec(), Channel::reachClient);
        }
        registrar.playToServer(REQUEST.type, REQUEST.codec(), Channel::reachServer);
    }

    public static void request(byte[] message) {
        PacketDistributor.sendToServer(new Payload(REQUEST, message));
    }

    void send(ServerPlayer player, byte[] message) {
        PacketDistributor.sendToPlayer(player, new Payload(this, message));
    }

    void broadcast(ServerLevel level, byte[] message) {
        PacketDistributor.sendToPlayersInDimension(level, new Payload(this, message));
    }

    private StreamCodec<FriendlyByteBuf, Payload> codec() {
        return StreamCodec.of(
                (buffer, payload) -> buffer.writeByteArray(payload.message),
                buffer -> new Payload(this, buffer.readByteArray(mostBytes)));
    }

    private static void reachClient(Payload payload, IPayloadContext context) {
        Sceneries.replica(context.player().level())
                .receive(payload.channel, payload.message, why -> context.disconnect(Chat.plain(why)));
    }

    private static void reachServer(Payload payload, IPayloadContext context) {
        if (context.player() instanceof ServerPlayer player) {
            Dimensions.of(player.level())
                    .ifPresent(dimension -> dimension.logic().receive(player, payload.message));
        }
    }
}

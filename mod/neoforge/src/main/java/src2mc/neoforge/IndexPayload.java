package src2mc.neoforge;

import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.chat.Component;
import net.minecraft.network.codec.StreamCodec;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.ResourceLocation;
import net.neoforged.neoforge.network.event.RegisterPayloadHandlersEvent;
import net.neoforged.neoforge.network.handling.IPayloadContext;
import src2mc.core.world.Index;

/** One message for {@link Index#apply}, about the dimension that the player is in. */
record IndexPayload(byte[] message) implements CustomPacketPayload {
    private static final String PROTOCOL = "1";
    private static final int MOST_BYTES = 1 << 18;
    private static final CustomPacketPayload.Type<IndexPayload> TYPE =
            new CustomPacketPayload.Type<>(ResourceLocation.fromNamespaceAndPath(Src2mc.ID, "index"));
    private static final StreamCodec<FriendlyByteBuf, IndexPayload> CODEC = StreamCodec.of(
            (buffer, payload) -> buffer.writeByteArray(payload.message),
            buffer -> new IndexPayload(buffer.readByteArray(MOST_BYTES)));

    static void register(RegisterPayloadHandlersEvent event) {
        event.registrar(PROTOCOL).playToClient(TYPE, CODEC, IndexPayload::receive);
    }

    /** It runs on the client's main thread, in order with the packets that change dimension. */
    private void receive(IPayloadContext context) {
        try {
            Sceneries.apply(context.player().level(), message);
        } catch (IllegalArgumentException malformed) {
            context.disconnect(Component.literal(malformed.getMessage() + "; use the server's version of src2mc"));
        }
    }

    @Override
    public CustomPacketPayload.Type<IndexPayload> type() {
        return TYPE;
    }
}

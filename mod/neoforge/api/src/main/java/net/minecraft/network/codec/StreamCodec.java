package net.minecraft.network.codec;

public interface StreamCodec<B, V> {
    static <B, V> StreamCodec<B, V> of(StreamEncoder<B, V> encoder, StreamDecoder<B, V> decoder) {
        throw new UnsupportedOperationException();
    }
}

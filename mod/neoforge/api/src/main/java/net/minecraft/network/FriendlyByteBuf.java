package net.minecraft.network;

public class FriendlyByteBuf {
    public native byte[] readByteArray(int most);

    public native FriendlyByteBuf writeByteArray(byte[] bytes);
}

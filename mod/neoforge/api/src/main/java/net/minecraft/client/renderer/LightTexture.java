package net.minecraft.client.renderer;

public class LightTexture {
    public static native int pack(int block, int sky);

    public static native int block(int packed);
}

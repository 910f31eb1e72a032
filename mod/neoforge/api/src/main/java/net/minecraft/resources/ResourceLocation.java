package net.minecraft.resources;

public class ResourceLocation {
    public static native ResourceLocation fromNamespaceAndPath(String namespace, String path);
}

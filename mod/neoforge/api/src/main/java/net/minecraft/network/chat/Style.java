package net.minecraft.network.chat;

public class Style {
    public static final Style EMPTY = null;

    public native Style withBold(Boolean isBold);

    public native Style withItalic(Boolean isItalic);
}

package net.minecraft.client.gui;

import net.minecraft.network.chat.FormattedText;

public class Font {

    public native int width(FormattedText text);
}

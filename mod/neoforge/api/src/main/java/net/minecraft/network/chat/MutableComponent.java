package net.minecraft.network.chat;

public class MutableComponent implements Component {
    public native MutableComponent setStyle(Style style);
}

package net.minecraft.network.chat;

public interface FormattedText {}

package net.minecraft.network.chat;

public class MutableComponent implements Component {}

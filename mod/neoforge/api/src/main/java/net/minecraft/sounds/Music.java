package net.minecraft.sounds;

public class Music {}

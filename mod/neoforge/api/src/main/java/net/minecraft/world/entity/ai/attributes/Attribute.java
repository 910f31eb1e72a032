package net.minecraft.world.entity.ai.attributes;

public class Attribute {}

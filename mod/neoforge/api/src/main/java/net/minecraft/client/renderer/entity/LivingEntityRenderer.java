package net.minecraft.client.renderer.entity;

public abstract class LivingEntityRenderer {}

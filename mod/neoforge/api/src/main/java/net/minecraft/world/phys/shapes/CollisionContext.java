package net.minecraft.world.phys.shapes;

public interface CollisionContext {}

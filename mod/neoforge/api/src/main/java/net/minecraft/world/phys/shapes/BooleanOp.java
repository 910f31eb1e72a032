package net.minecraft.world.phys.shapes;

public interface BooleanOp {
    BooleanOp OR = null;
}

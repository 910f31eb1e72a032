package net.minecraft.world.level.block.state;

import net.minecraft.world.level.block.state.properties.Property;

public class StateDefinition {
    public static class Builder<O, S extends StateHolder<O, S>> {
        public native Builder<O, S> add(Property<?>... properties);
    }
}

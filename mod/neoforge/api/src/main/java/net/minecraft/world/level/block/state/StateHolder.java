package net.minecraft.world.level.block.state;

import net.minecraft.world.level.block.state.properties.Property;

public abstract class StateHolder<O, S> {
    public native <T extends Comparable<T>> T getValue(Property<T> property);

    public native <T extends Comparable<T>, V extends T> S setValue(Property<T> property, V value);
}

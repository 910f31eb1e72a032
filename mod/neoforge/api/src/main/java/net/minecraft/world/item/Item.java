package net.minecraft.world.item;

import net.minecraft.world.level.ItemLike;

public class Item implements ItemLike {
    public static class Properties {
        public Properties() {}
    }
}

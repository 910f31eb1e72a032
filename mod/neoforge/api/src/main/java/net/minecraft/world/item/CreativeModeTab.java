package net.minecraft.world.item;

import net.minecraft.world.level.ItemLike;

public class CreativeModeTab {
    public interface Output {
        default void accept(ItemLike item) {
            throw new UnsupportedOperationException();
        }
    }
}

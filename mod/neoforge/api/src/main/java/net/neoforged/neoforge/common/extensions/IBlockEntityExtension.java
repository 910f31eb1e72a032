package net.neoforged.neoforge.common.extensions;

public interface IBlockEntityExtension {
    default void onLoad() {
        throw new UnsupportedOperationException();
    }
}

package net.neoforged.bus.api;

public interface ICancellableEvent {
    default void setCanceled(boolean isCanceled) {
        throw new UnsupportedOperationException();
    }
}

package net.minecraft.network.chat;

public interface Component extends FormattedText {
    static MutableComponent literal(String text) {
        throw new UnsupportedOperationException();
    }

    static MutableComponent keybind(String name) {
        throw new UnsupportedOperationException();
    }

    default String getString() {
        throw new UnsupportedOperationException();
    }
}

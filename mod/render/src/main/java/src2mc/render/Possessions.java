package src2mc.render;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;

/** What a renderer has made, so that all of it is freed exactly once, even if making the rest fails. */
final class Possessions implements AutoCloseable {
    private final Deque<Runnable> disposals = new ArrayDeque<>();

    <T> T add(T thing, Consumer<T> disposal) {
        disposals.push(() -> disposal.accept(thing));
        return thing;
    }

    /** Frees the newest first. */
    @Override
    public void close() {
        while (!disposals.isEmpty()) {
            disposals.pop().run();
        }
    }
}

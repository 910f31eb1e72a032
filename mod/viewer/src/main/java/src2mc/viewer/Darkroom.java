package src2mc.viewer;

import java.nio.file.Path;
import java.util.function.Consumer;
import src2mc.viewer.game.Game;
import src2mc.viewer.gl.Context;

/** Takes pictures without a window. It needs OpenGL only once the first is asked for. */
final class Darkroom implements AutoCloseable {
    private final Game game;
    private final Options options;
    private final Consumer<String> log;
    private Context context;
    private Screen screen;

    Darkroom(Game game, Options options, Consumer<String> log) {
        this.game = game;
        this.options = options;
        this.log = log;
    }

    void photograph(Path file) throws Failure {
        if (screen == null) {
            context = Context.headless();
            screen = new Screen(game, options, log);
        }
        screen.photograph(file, options.showsCollision);
    }

    @Override
    public void close() {
        if (screen != null) {
            screen.close();
        }
        if (context != null) {
            context.close();
        }
    }
}

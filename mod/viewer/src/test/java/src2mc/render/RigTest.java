package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import src2mc.viewer.gl.Context;

/** Gives each test an empty stage and a new renderer, and fails it for any problem that it leaves unread. */
abstract class RigTest {
    private static Context context;

    final Stage stage = new Stage();
    Rig rig;

    @BeforeAll
    static void openContext() {
        context = null;
        context = Rig.context();
    }

    @AfterAll
    static void closeContext() {
        Optional.ofNullable(context).ifPresent(Context::close);
    }

    @BeforeEach
    void openRig(@TempDir Path folder) {
        rig = new Rig(folder);
    }

    @AfterEach
    void closeRig() {
        rig.close();
        assertEquals(List.of(), rig.problems);
    }
}

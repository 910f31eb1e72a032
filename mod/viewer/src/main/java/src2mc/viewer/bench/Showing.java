package src2mc.viewer.bench;

import static org.lwjgl.opengl.GL32C.glFinish;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import src2mc.core.bundle.Bundle;
import src2mc.core.library.Generation;
import src2mc.core.library.Library;
import src2mc.core.library.MapName;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.table.MapData;
import src2mc.core.world.Index;
import src2mc.core.world.Placement;
import src2mc.core.world.Scenery;
import src2mc.render.BlockLight;
import src2mc.render.Camera;
import src2mc.render.Renderer;
import src2mc.render.Settings;
import src2mc.render.Statistics;
import src2mc.viewer.gl.Canvas;

/** A library and a renderer that show a bundle's first map, from a file that can be replaced. */
final class Showing implements AutoCloseable {
    private static final int WIDTH = 1920;
    private static final int HEIGHT = 1080;
    private static final int FIELD_OF_VIEW = 90;
    private static final long PAUSE_NANOS = 1_000_000;

    private final Canvas canvas = new Canvas(WIDTH, HEIGHT);
    private final Camera camera = new Camera();
    private final List<String> problems = new ArrayList<>();
    private final Path file;
    private final Library library;
    private final Renderer renderer;
    private Scenery scenery = Scenery.EMPTY;

    Showing(Path file) {
        this.file = file;
        library = new Library(file);
        Settings settings = new Settings();
        settings.usesVisibility = false;
        settings.distance = 4096;
        renderer = new Renderer(settings, BlockLight.NONE, problems::add);
        camera.perspective(FIELD_OF_VIEW, WIDTH / (double) HEIGHT, 0.05, 2 * settings.distance);
    }

    /** Installs a bundle, and returns the seconds from then until all of its first map is on the graphics card. */
    double load(Path bundle) throws IOException {
        Files.copy(bundle, file, StandardCopyOption.REPLACE_EXISTING);
        // Collecting the garbage of earlier cases is no part of loading.
        System.gc();
        return Report.secondsOf(() -> {
            Generation generation = Bench.checked(library.reload());
            Bundle opened = generation.maps().firstEntry().getValue().bundle();
            show(
                    generation,
                    new Placement(
                            1, new MapName(opened.campaign(), opened.maps().getFirst()), Cell.ZERO));
        });
    }

    /** Returns the seconds until the hole can be drawn. */
    double breakBlock(Cell cell) {
        BitSet mask = new BitSet();
        mask.set(cell.index());
        MapName name = scenery.placed().getFirst().placement().map();
        Placement worn = new Placement(1, name, Cell.ZERO, Map.of(cell.section(), mask), Set.of());
        return Report.secondsOf(() -> show(scenery.generation(), worn));
    }

    /** The eye looks away, so that a slow rasterizer does not count as loading. */
    private void show(Generation generation, Placement placement) {
        scenery = scenery.with(generation, new Index(List.of(placement)));
        aimAt(bounds().max().y() + 1024, -90);
        for (frame(); !renderer.isSettled(); frame()) {
            LockSupport.parkNanos(PAUSE_NANOS);
        }
        glFinish();
        Bench.require(problems.isEmpty(), String.join("\n", problems));
    }

    /** Looks straight down from where the map just fits the view. */
    void lookFromAbove() {
        Cell size = bounds().size();
        aimAt(bounds().max().y() + 1 + Math.max(size.x(), size.z() * WIDTH / (double) HEIGHT) / 2, 90);
    }

    /** Stands at the start, and so within the sky and near enough to see props that fade. */
    void lookFromStart(double yaw) {
        float[] feet = map().info().start().position();
        camera.x = feet[0];
        camera.y = feet[1] + 2;
        camera.z = feet[2];
        camera.look(yaw, 0);
    }

    private void aimAt(double height, double pitch) {
        camera.x = bounds().min().x() + bounds().size().x() / 2.0;
        camera.y = height;
        camera.z = bounds().min().z() + bounds().size().z() / 2.0;
        camera.look(90, pitch);
    }

    private Bounds bounds() {
        return Objects.requireNonNullElse(map().info().bounds(), Bounds.of(Cell.ZERO));
    }

    void frame() {
        renderer.drawOpaque(scenery, camera);
        renderer.drawTranslucent(camera);
    }

    MapData map() {
        return scenery.placed().getFirst().map();
    }

    Statistics statistics() {
        return renderer.statistics();
    }

    @Override
    public void close() {
        renderer.close();
        canvas.close();
    }
}

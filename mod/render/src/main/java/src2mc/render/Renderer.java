package src2mc.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import src2mc.core.world.Scenery;
import src2mc.render.gl.Arena;
import src2mc.render.gl.Budget;
import src2mc.render.gl.GlState;
import src2mc.render.gl.Targets;
import src2mc.render.page.Residency;

/**
 * Draws placed maps into the framebuffer object that is bound, against its depth. Every method must be called on the
 * thread that has the OpenGL context, and leaves that context's state as it was.
 */
public final class Renderer implements AutoCloseable {
    /** A map is let go when it is this many times the drawing distance away. */
    private static final double UNLOADING_DISTANCE = 2;

    private final Settings settings;
    private final Consumer<String> problems;
    private final ExecutorService workers = Executors.newFixedThreadPool(
            Math.clamp(Runtime.getRuntime().availableProcessors() - 1, 2, 8),
            Thread.ofPlatform().name("src2mc worker ", 1).daemon().factory());
    private final GlState state = new GlState();
    private final Budget budget = new Budget();
    private final Frustum frustum = new Frustum();
    private final List<View> views = new ArrayList<>();
    private final Residency residency;
    private final Culler culler;
    private final Arena arena;
    private final Queue queue;
    private final Painter painter;
    private final Targets targets;
    private final LightVolume blockLight;
    private Scenery scenery = Scenery.EMPTY;
    private long meshesBuilt;

    /** @param problems is told, on the render thread, of what cannot be drawn */
    public Renderer(Settings settings, BlockLight lamps, Consumer<String> problems) {
        this.settings = settings;
        this.problems = problems;
        residency = new Residency(workers, problems);
        culler = new Culler(frustum, settings, residency);
        state.enter();
        try {
            arena = new Arena();
            queue = new Queue();
            painter = new Painter(frustum, settings, queue, arena);
            targets = new Targets();
            blockLight = new LightVolume(lamps);
        } finally {
            state.leave();
        }
    }

    /** Starts a frame: uploads what is ready, and draws the skies, all that is opaque, and overlays. */
    public void drawOpaque(Scenery next, Camera camera) {
        if (next == scenery && views.isEmpty()) {
            return;
        }
        state.enter();
        try {
            follow(next);
            prepare(camera);
            if (isAnyShown()) {
                blockLight.update(camera);
                targets.begin(state);
                for (int at = 0; at < views.size(); at++) {
                    drawOpaque(views.get(at).shown(), camera);
                }
                targets.end();
            }
        } finally {
            state.leave();
        }
    }

    /** Ends the frame, once the host has drawn what may be seen through glass and water. */
    public void drawTranslucent(Camera camera) {
        if (!isAnyTranslucent()) {
            return;
        }
        state.enter();
        try {
            blockLight.bind();
            targets.begin(state);
            for (int at = 0; at < views.size(); at++) {
                Scene scene = views.get(at).shown();
                if (scene != null) {
                    painter.draw(scene, camera, scene.firstTranslucent, scene.endCommand);
                }
            }
            targets.end();
        } finally {
            state.leave();
        }
    }

    /** Whether the last frame showed all that it should, with nothing left to build or load. */
    public boolean isSettled() {
        return !residency.isLoading() && views.stream().allMatch(View::isSettled);
    }

    public Statistics statistics() {
        return new Statistics(
                painter.draws,
                queue.triangles,
                culler.chunks,
                culler.props,
                budget.spent(),
                meshesBuilt,
                residency.tilesDecoded(),
                residency.tilesUploaded(),
                residency.ramBytes(),
                residency.videoBytes());
    }

    private void follow(Scenery next) {
        if (next == scenery) {
            return;
        }
        scenery = next;
        Map<Integer, View> before = views.stream().collect(Collectors.toMap(View::id, view -> view));
        views.clear();
        for (Scenery.Placed placed : next.placed()) {
            View known = before.remove(placed.placement().id());
            views.add(known == null ? new View(arena, residency, workers, problems) : known);
            views.getLast().want(placed);
        }
        before.values().forEach(View::close);
    }

    private void prepare(Camera camera) {
        budget.reset(settings.uploadBytes);
        frustum.set(camera, state.height());
        queue.clear();
        painter.draws = 0;
        culler.chunks = 0;
        culler.props = 0;
        sortFarToNear(camera);
        for (int at = 0; at < views.size(); at++) {
            View view = views.get(at);
            double distance = view.distance(camera);
            if (distance > UNLOADING_DISTANCE * settings.distance) {
                view.close();
            }
            meshesBuilt += view.advance(budget, distance <= settings.distance);
            Scene scene = view.shown();
            if (scene != null) {
                scene.follow(camera);
                enqueue(scene);
                if (scene.room != null && scene.holdsEye()) {
                    enqueue(scene.room);
                }
            }
        }
        residency.update(budget, settings.ramBytes, settings.videoBytes);
        queue.uploadInstances();
    }

    /** The nearest map comes last, so that its sky covers the others. An insertion sort allocates nothing. */
    private void sortFarToNear(Camera camera) {
        for (int sorted = 1; sorted < views.size(); sorted++) {
            for (int at = sorted;
                    at > 0 && views.get(at - 1).distance(camera) < views.get(at).distance(camera);
                    at--) {
                Collections.swap(views, at - 1, at);
            }
        }
    }

    private void enqueue(Scene scene) {
        culler.cull(scene);
        queue.add(scene, culler.items);
    }

    private void drawOpaque(Scene scene, Camera camera) {
        if (scene == null) {
            return;
        }
        if (scene.holdsEye()) {
            if (scene.room != null) {
                targets.beginRoom();
                painter.draw(scene.room, camera, scene.room.firstCommand, scene.room.endCommand);
            }
            targets.beginSky();
            painter.openSky(scene);
        }
        painter.draw(scene, camera, scene.firstCommand, scene.firstTranslucent);
        if (scene.holdsEye()) {
            painter.sealSky(scene);
        }
    }

    private boolean isAnyShown() {
        for (int at = 0; at < views.size(); at++) {
            Scene scene = views.get(at).shown();
            if (scene != null && (scene.firstCommand < scene.endCommand || scene.holdsEye())) {
                return true;
            }
        }
        return false;
    }

    private boolean isAnyTranslucent() {
        for (int at = 0; at < views.size(); at++) {
            Scene scene = views.get(at).shown();
            if (scene != null && scene.firstTranslucent < scene.endCommand) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        workers.shutdownNow();
        views.forEach(View::close);
        views.clear();
        residency.close();
        blockLight.close();
        targets.close();
        painter.close();
        queue.close();
        arena.close();
    }
}

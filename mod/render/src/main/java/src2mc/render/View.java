package src2mc.render;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;
import src2mc.core.world.Scenery;
import src2mc.render.gl.Arena;
import src2mc.render.gl.Budget;
import src2mc.render.gl.Image;
import src2mc.render.page.Residency;
import src2mc.render.plan.Mesh;
import src2mc.render.plan.Plan;

/** One placement on the graphics card: what is shown of it, and the plan that is on its way. */
final class View implements AutoCloseable {
    private final Arena arena;
    private final Residency residency;
    private final Executor workers;
    private final Consumer<String> problems;
    /** What was last asked of the workers. */
    private Scenery.Placed begun;

    private Scenery.Placed wanted;
    private CompletableFuture<Plan> planning;
    private Plan next;
    private Deque<Mesh> waitingMeshes;
    private Scene shown;

    View(Arena arena, Residency residency, Executor workers, Consumer<String> problems) {
        this.arena = arena;
        this.residency = residency;
        this.workers = workers;
        this.problems = problems;
    }

    int id() {
        return wanted.placement().id();
    }

    /** Null until the first plan is uploaded. */
    Scene shown() {
        return shown;
    }

    void want(Scenery.Placed placed) {
        wanted = placed.equals(wanted) ? wanted : placed;
    }

    /** Whether nothing is on its way. One that is too far off to be loaded is settled too. */
    boolean isSettled() {
        return planning == null && next == null && (begun == wanted || begun == null);
    }

    /** Moves the work on, and returns how many meshes were built for a plan that has just come in. */
    int advance(Budget budget, boolean isNear) {
        int built = 0;
        try {
            if (planning != null && planning.isDone()) {
                CompletableFuture<Plan> done = planning;
                planning = null;
                next = done.join();
                waitingMeshes = next.meshes().stream()
                        .filter(mesh -> mesh.first() < 0)
                        .collect(Collectors.toCollection(ArrayDeque::new));
                built = next.meshesBuilt();
            }
            if (next != null && upload(budget)) {
                show(next);
            }
        } catch (CompletionException | IllegalStateException failed) {
            Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
            problems.accept(begun.placement() + " is drawn as it was, or not at all: " + cause.getMessage());
            dropNext();
        }
        if (planning == null && next == null && begun != wanted && (isNear || begun != null)) {
            begin(wanted, shown == null ? null : shown.plan);
        }
        return built;
    }

    private void begin(Scenery.Placed placed, Plan before) {
        begun = placed;
        planning = CompletableFuture.supplyAsync(() -> Plan.of(placed.map(), placed.placement(), before), workers);
    }

    /** The distance from the eye to the map's bounds. */
    double distance(Camera camera) {
        Cell origin = wanted.placement().origin();
        Bounds bounds = wanted.map().info().bounds();
        return bounds == null
                ? 0
                : bounds.distance(camera.x - origin.x(), camera.y - origin.y(), camera.z - origin.z());
    }

    private boolean upload(Budget budget) {
        while (!waitingMeshes.isEmpty() && !budget.isSpent()) {
            waitingMeshes.remove().upload(arena, budget);
        }
        return waitingMeshes.isEmpty() && next.images().stream().allMatch(image -> image.upload(budget));
    }

    private void show(Plan plan) {
        Scene before = shown;
        shown = plan == null ? null : new Scene(plan, residency, null);
        next = null;
        if (before != null) {
            before.release(residency);
            free(before.plan, plan);
        }
    }

    private void dropNext() {
        if (next != null) {
            free(next, shown == null ? null : shown.plan);
            next = null;
        }
    }

    /** Frees what {@code plan} has and {@code kept}, which may be null, has not. */
    private void free(Plan plan, Plan kept) {
        Set<Image> images = new HashSet<>(kept == null ? List.of() : kept.images());
        plan.images().stream().filter(image -> !images.contains(image)).forEach(Image::close);
        if (kept == null || kept.surfaces() != plan.surfaces() || plan.room() != null) {
            Set<Mesh> meshes = new HashSet<>(kept == null ? List.of() : kept.meshes());
            plan.meshes().stream()
                    .filter(mesh -> mesh.first() >= 0 && !meshes.contains(mesh))
                    .forEach(mesh -> arena.remove(mesh.first()));
        }
    }

    /** Frees everything. It loads again when it is next near. */
    @Override
    public void close() {
        planning = null;
        begun = null;
        dropNext();
        show(null);
    }
}

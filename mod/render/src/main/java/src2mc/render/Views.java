package src2mc.render;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import src2mc.core.world.Scenery;
import src2mc.render.gl.Budget;

/** Keeps a view of each placement that is near, and decides whose turn it is to load. */
final class Views {
    /** A map is let go when it is this many times the drawing distance away. */
    private static final double UNLOADING_DISTANCE = 2;

    /** What can be drawn, from far to near. */
    final List<Scene> scenes = new ArrayList<>();

    long meshesBuilt;

    /** From near to far. */
    private final List<View> views = new ArrayList<>();

    private final Supplier<View> factory;
    private Scenery scenery = Scenery.EMPTY;
    private boolean isSettled = true;

    Views(Supplier<View> factory) {
        this.factory = factory;
    }

    /** Whether there is nothing to draw, and nothing to let go. */
    boolean isIdle(Scenery next) {
        return views.isEmpty() && next.placed().isEmpty();
    }

    boolean isSettled() {
        return isSettled;
    }

    void update(Scenery next, Camera camera, Budget budget, double distance) {
        if (next != scenery) {
            follow(next);
        }
        sortNearToFar(camera);
        boolean isLoading = false;
        for (int at = 0; at < views.size(); at++) {
            View view = views.get(at);
            if (view.distance(camera) > UNLOADING_DISTANCE * distance) {
                view.unload();
            }
            meshesBuilt += view.advance(budget);
            isLoading |= view.isLoading();
        }
        beginStale(camera, distance, isLoading);
        scenes.clear();
        for (int at = views.size() - 1; at >= 0; at--) {
            if (views.get(at).shown() != null) {
                scenes.add(views.get(at).shown());
            }
        }
    }

    private void follow(Scenery next) {
        scenery = next;
        Map<Integer, View> before = new HashMap<>();
        views.forEach(view -> before.put(view.wanted().placement().id(), view));
        views.clear();
        for (Scenery.Placed placed : next.placed()) {
            views.add(Objects.requireNonNullElseGet(
                    before.remove(placed.placement().id()), factory));
            views.getLast().want(placed);
        }
        before.values().forEach(View::unload);
    }

    /** An insertion sort allocates nothing. */
    private void sortNearToFar(Camera camera) {
        for (int sorted = 1; sorted < views.size(); sorted++) {
            for (int at = sorted;
                    at > 0 && views.get(at - 1).distance(camera) > views.get(at).distance(camera);
                    at--) {
                Collections.swap(views, at - 1, at);
            }
        }
    }

    /** Maps load one at a time, since each waits on the heap until it is uploaded. A broken block never waits. */
    private void beginStale(Camera camera, double distance, boolean wasLoading) {
        boolean isLoading = wasLoading;
        isSettled = true;
        for (int at = 0; at < views.size(); at++) {
            View view = views.get(at);
            boolean isStale = view.isStale(view.distance(camera) <= distance);
            if (isStale
                    && !view.isBusy()
                    && (!isLoading || view.shows(view.wanted().map()))) {
                view.begin(mostAlike(view));
                isLoading |= view.isLoading();
            }
            isSettled &= !isStale && !view.isBusy();
        }
    }

    /** A view's own scene, unless only another copy shows the map that it wants. Copies thus share their meshes. */
    private Scene mostAlike(View view) {
        return Stream.concat(Stream.of(view), views.stream())
                .filter(other -> other.shows(view.wanted().map()))
                .findFirst()
                .orElse(view)
                .shown();
    }

    void unload() {
        views.forEach(View::unload);
        views.clear();
        scenes.clear();
    }
}

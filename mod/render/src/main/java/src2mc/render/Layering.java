package src2mc.render;

import src2mc.render.plan.Boxes;
import src2mc.render.plan.Pass;

/**
 * Settles the order of translucent things, which come sorted by the distance to their middles. That alone is wrong for
 * sheets of unlike size that lie close over one another.
 */
final class Layering {
    /** Only so many of the nearest are compared pair by pair. */
    private static final int MOST_COMPARED = 256;
    /** Keeping things in order may take this many draws. Those further off are drawn batch by batch. */
    private static final int MOST_ORDERED_DRAWS = 64;

    /** Things nearer to each other than this lie in one plane. */
    private static final float TOUCHING = 1 / 1024f;

    /** Sheets this close, such as the layers of a pool, are one surface to an overlay, which covers them all. */
    private static final float STACKED = 1 / 4f;

    private final Items items;
    private final boolean[] isTaken = new boolean[MOST_COMPARED];
    private final int[] layers = new int[MOST_COMPARED];
    private final float[][] boxes = new float[MOST_COMPARED][];
    /** For each, the box around it and the eye. Only what reaches into that can hide it. */
    private final float[][] sights = new float[MOST_COMPARED][6];

    private int first;
    private int count;
    private int placed;

    Layering(Items items) {
        this.items = items;
    }

    void settle(Scene scene) {
        first = items.size();
        while (items.size() - first < MOST_COMPARED && isTranslucent(first - 1)) {
            first--;
        }
        count = items.size() - first;
        if (count < 2) {
            return;
        }
        for (int at = 0; at < count; at++) {
            isTaken[at] = false;
            layers[at] = items.get(first + at, Items.LAYER);
            boxes[at] = items.box(first + at);
            System.arraycopy(boxes[at], 0, sights[at], 0, sights[at].length);
            Boxes.grow(sights[at], (float) scene.x, (float) scene.y, (float) scene.z);
        }
        placed = 0;
        for (int at = 0; at < count; at++) {
            if (!isTaken[at]) {
                place(at);
            }
        }
        items.sort();
        groupTheFar();
    }

    /** Places all that lies behind a thing, and then the thing. */
    private void place(int near) {
        isTaken[near] = true;
        for (int far = 0; far < count; far++) {
            if (!isTaken[far] && covers(near, far)) {
                place(far);
            }
        }
        // These keys are above those of every pass.
        items.setKey(first + near, Integer.MAX_VALUE - count + placed++);
    }

    private boolean covers(int near, int far) {
        if (layers[near] != layers[far] && Boxes.overlap(boxes[near], boxes[far], STACKED)) {
            return layers[near] > layers[far];
        }
        return Boxes.overlap(boxes[near], sights[far], -TOUCHING)
                && !Boxes.overlap(boxes[far], sights[near], -TOUCHING);
    }

    private void groupTheFar() {
        int draws = 0;
        for (int rank = items.size() - 2; isTranslucent(rank); rank--) {
            draws += items.get(rank, Items.STATE) == items.get(rank + 1, Items.STATE) ? 0 : 1;
            if (draws >= MOST_ORDERED_DRAWS) {
                items.setKey(rank, items.get(rank, Items.STATE));
            }
        }
        if (draws >= MOST_ORDERED_DRAWS) {
            items.sort();
        }
    }

    private boolean isTranslucent(int rank) {
        return rank >= 0 && items.get(rank, Items.STATE) >> Culler.PASS_SHIFT == Pass.TRANSLUCENT.ordinal();
    }
}

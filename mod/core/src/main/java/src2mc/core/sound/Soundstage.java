package src2mc.core.sound;

import src2mc.core.net.Mirrors;
import src2mc.core.space.Cell;
import src2mc.core.space.Vec3;
import src2mc.core.world.Scenery;

/** All that one client hears of a world's maps. One thread uses it. */
public final class Soundstage {
    public Soundstage(Speakers speakers, Mirrors mirrors) {}

    public void tick(Scenery scenery, Hearer hearer) {}

    public boolean covers(Vec3 place) {
        return false;
    }

    public boolean step(Vec3 feet, boolean isRunning) {
        return false;
    }

    public boolean hit(Cell cell) {
        return false;
    }

    public boolean broke(Cell cell) {
        return false;
    }

    public void silence() {}
}

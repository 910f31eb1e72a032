package src2mc.core.logic.sound;

import java.util.Map;
import java.util.SortedMap;
import src2mc.core.space.Vec3;
import src2mc.core.table.MapData;

/** Which of a map's soundscapes a listener hears. */
public final class SoundscapeChoice {
    public static final int NONE = -1;

    private final Sightlines sightlines;

    public SoundscapeChoice(MapData map) {
        sightlines = new Sightlines(map);
    }

    /** The ID of the nearest that is enabled, in range and in sight. If there is none, the current one stays. */
    public int choose(SortedMap<Integer, Scape> scapes, int current, Vec3 ear) {
        Scape held = scapes.get(current);
        double nearest = held != null && reaches(held, ear) ? distance(held, ear) : Double.POSITIVE_INFINITY;
        int chosen = current;
        for (Map.Entry<Integer, Scape> rival : scapes.entrySet()) {
            double distance = distance(rival.getValue(), ear);
            if (rival.getKey() != current && distance < nearest && reaches(rival.getValue(), ear)) {
                nearest = distance;
                chosen = rival.getKey();
            }
        }
        return chosen;
    }

    private boolean reaches(Scape scape, Vec3 ear) {
        return scape.isEnabled()
                && (scape.radius() == -1 || distance(scape, ear) < scape.radius())
                && sightlines.isClear(scape.place().toBlocks(), ear.toBlocks());
    }

    private static double distance(Scape scape, Vec3 ear) {
        return scape.place().minus(ear).length();
    }
}

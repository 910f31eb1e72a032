package src2mc.core.logic.touch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Lab;
import src2mc.core.space.Cuboid;
import src2mc.core.space.Vec3;

class TriggerGridTest {
    private int comparisons;

    @Test
    void aHeapOfTriggersIsFoundOnceEachWithoutComparingThemAll() {
        Lab lab = new Lab("info_target");
        Birth birth = new Birth(lab.logic(), 0, 0, lab.logic().entity(0).keys());
        Cuboid overFourColumns = new Cuboid(new Vec3(-8, -8, -8), new Vec3(8, 8, 8));
        TriggerGrid grid = new TriggerGrid();
        for (int made = 0; made < 500; made++) {
            grid.put(counted(birth), overFourColumns);
        }
        List<Trigger> found = grid.meeting(overFourColumns);
        assertEquals(500, found.size());
        found.reversed().forEach(grid::remove);
        assertTrue(comparisons < 500, comparisons + " comparisons");
    }

    private Trigger counted(Birth birth) {
        return new Trigger(birth) {
            @Override
            public boolean equals(Object other) {
                comparisons++;
                return this == other;
            }

            @Override
            public int hashCode() {
                return System.identityHashCode(this);
            }
        };
    }
}

package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import src2mc.render.gl.Ranges;

class RangesTest {
    @Test
    void eachRangeGetsTheFirstGapThatHoldsItAndAnEmptyOneDisturbsNoOther() {
        Ranges ranges = new Ranges();
        BitSet used = new BitSet();
        List<int[]> taken = new ArrayList<>();
        Random random = new Random(1);
        for (int step = 0; step < 2000; step++) {
            if (taken.isEmpty() || random.nextInt(5) < 3) {
                int length = random.nextInt(6);
                int room = Math.max(1, length);
                int start = IntStream.iterate(0, at -> at + 1)
                        .filter(at -> used.get(at, at + room).isEmpty())
                        .findFirst()
                        .orElseThrow();
                assertEquals(start, ranges.take(length));
                used.set(start, start + room);
                taken.add(new int[] {start, start + room});
            } else {
                int[] range = taken.remove(random.nextInt(taken.size()));
                ranges.free(range[0]);
                used.clear(range[0], range[1]);
            }
        }
    }
}

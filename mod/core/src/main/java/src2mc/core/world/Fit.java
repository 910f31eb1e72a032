package src2mc.core.world;

import java.util.stream.IntStream;
import src2mc.core.library.MapName;
import src2mc.core.space.Bounds;
import src2mc.core.space.Cell;

/** Whether a map fits a world. The game drops blocks past its height without a word, so that is checked first. */
final class Fit {
    /** Minecraft's world border. */
    private static final int FARTHEST = 29_999_984;

    private Fit() {}

    static boolean holds(World world, Cell cell) {
        return cell.y() >= world.lowestY() && cell.y() <= world.highestY() && isNear(cell);
    }

    /** Whether the cell is near enough for sums with it not to overflow. */
    static boolean isNear(Cell cell) {
        return IntStream.of(cell.x(), cell.y(), cell.z()).allMatch(at -> -FARTHEST <= at && at <= FARTHEST);
    }

    static void check(World world, MapName name, Bounds bounds, Cell origin) throws Refusal {
        int least = world.lowestY() - bounds.min().y();
        int most = world.highestY() - bounds.max().y();
        if (least > most) {
            throw new Refusal(
                    "too_tall",
                    "%s is %d blocks tall, and this world %d; place it in the dimension src2mc:void"
                            .formatted(name, bounds.size().y(), world.highestY() - world.lowestY() + 1));
        }
        if (origin.y() < least || origin.y() > most) {
            throw new Refusal(
                    "out_of_world",
                    "%s does not fit at y = %d; choose a y from %d to %d".formatted(name, origin.y(), least, most));
        }
        if (!isNear(origin)
                || !isNear(bounds.min().plus(origin))
                || !isNear(bounds.max().plus(origin))) {
            throw new Refusal("out_of_world", name + " would pass the world's border; place it nearer the middle");
        }
    }
}

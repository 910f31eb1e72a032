package src2mc.core.logic.movers;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.space.Vec3;

/** {@code path_track}: a node of a train's path. Places are local, as a train and its path must share a parent. */
final class Track extends Entity {
    static final int TAKES_CONTROL = 8;
    static final int TELEPORTS = 16;

    /** No walk along a path passes more nodes. */
    private static final int MOST_HOPS = 1024;
    /** A walk knows a ring by coming back to a mark, which it moves up after so many hops, and at each doubling. */
    private static final int FIRST_MARK = 8;

    private static final int STARTS_DISABLED = 1;
    private static final int BRANCHES_BACKWARDS = 4;
    private static final int STARTS_BRANCHED = 32_768;
    private static final int OWN_ANGLES = 2;

    /** @param node the last one passed, or null if the path ended at {@code place} */
    record Reach(Track node, Vec3 place) {}

    private Track next;
    private Track previous;
    private Track branch;
    private boolean isDisabled;
    private boolean isBranched;
    private double speed;

    Track(Birth birth) {
        super(birth);
        readFlags();
        speed = keys.number("speed");
    }

    private void readFlags() {
        isDisabled = hasFlag(STARTS_DISABLED);
        isBranched = hasFlag(STARTS_BRANCHED);
    }

    @Override
    protected void activate() {
        next = link("target");
        branch = link("altpath");
    }

    private Track link(String key) {
        if (!keys.has(key) || !(logic.first(keys.text(key)) instanceof Track other) || other == this) {
            return null;
        }
        if (!other.keys.text("altpath").equalsIgnoreCase(name())) {
            other.previous = this;
        }
        return other;
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        if (key.equals("spawnflags")) {
            readFlags();
        }
        speed = keys.number("speed");
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "inpass" -> in -> fire("onpass", in.activator());
            case "inteleport" -> in -> fire("onteleport", in.activator());
            case "enablepath", "disablepath" -> in -> isDisabled = input.equals("disablepath");
            case "togglepath" -> in -> isDisabled = !isDisabled;
            case "enablealternatepath" -> in -> isBranched = true;
            case "disablealternatepath" -> in -> isBranched = false;
            case "togglealternatepath" -> in -> isBranched = !isBranched;
            default -> super.input(input);
        };
    }

    Vec3 place() {
        return local().origin();
    }

    /** What it sets a train's speed to, or 0. */
    double speed() {
        return speed;
    }

    /** The neighbour in a direction, or null. */
    Track beyond(boolean isForward) {
        boolean branches = isBranched && branch != null && hasFlag(BRANCHES_BACKWARDS) != isForward;
        Track other = branches ? branch : isForward ? next : previous;
        return other == null || other.isRemoved() ? null : other;
    }

    /** The same, if a train may go there. */
    private Track open(boolean isForward) {
        Track other = beyond(isForward);
        return other == null || other.isDisabled ? null : other;
    }

    /** The last node that a train can get to. */
    Track end(boolean isForward) {
        Track last = this;
        for (int hops = 0; hops < MOST_HOPS && last.open(isForward) != null; hops++) {
            last = last.open(isForward);
        }
        return last;
    }

    /** Goes a distance, backwards if it is negative, from a place just past this node. It skips whole laps. */
    Reach walk(Vec3 from, double distance) {
        Track node = this;
        Vec3 place = from;
        double left = Math.abs(distance);
        Track mark = this;
        double lap = 0;
        for (int hops = 1; hops <= MOST_HOPS; hops++) {
            Track ahead = node.open(distance > 0);
            if (ahead == null) {
                return new Reach(null, place);
            }
            double length = ahead.place().minus(place).length();
            if (length > left) {
                return new Reach(node, place.towards(ahead.place(), left / length));
            }
            left -= length;
            lap += ahead.place().minus(node.place()).length();
            node = ahead;
            place = ahead.place();
            if (node == mark && lap == 0) {
                break;
            } else if (node == mark) {
                left %= lap;
                lap = 0;
            } else if (hops >= FIRST_MARK && Integer.bitCount(hops) == 1) {
                mark = node;
                lap = 0;
            }
        }
        return new Reach(node, place);
    }

    /** The way from a place to the path a distance on. Past its end, the path runs straight. */
    Vec3 sight(Vec3 from, double distance) {
        Reach reach = walk(from, distance);
        Vec3 way = reach.place.minus(from);
        if (reach.node != null) {
            return way;
        }
        Track last = end(distance > 0);
        Track before = last.beyond(distance < 0);
        Vec3 onward =
                before == null ? Vec3.ZERO : last.place().minus(before.place()).unit();
        return way.plus(onward.times(Math.abs(distance) - way.length()));
    }

    /** How a train that blends its turns faces here. */
    Vec3 facing(boolean isForward) {
        Track ahead = beyond(isForward);
        Track behind = beyond(!isForward);
        if (ahead == null && behind == null || keys.integer("orientationtype") == OWN_ANGLES) {
            return local().angles();
        }
        return anglesOf(
                ahead == null ? place().minus(behind.place()) : ahead.place().minus(place()));
    }

    /** The pitch and yaw of a direction. */
    static Vec3 anglesOf(Vec3 way) {
        double level = Math.sqrt(way.x() * way.x() + way.y() * way.y());
        return new Vec3(StrictMath.atan2(-way.z(), level), level == 0 ? 0 : StrictMath.atan2(way.y(), way.x()), 0)
                .times(180 / Math.PI);
    }

    /** How far a place is on the way from here to another node, from 0 to 1; with gentle ends if {@code eases}. */
    double progress(Vec3 at, Track other, boolean eases) {
        double length = other.place().minus(place()).length();
        double share = length == 0 ? 0 : Math.min(1, at.minus(place()).length() / length);
        return eases ? share * share * (3 - 2 * share) : share;
    }
}

package src2mc.core.rig;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import src2mc.core.space.Cell;
import src2mc.core.table.Shape;
import src2mc.core.world.Bodies;

/** All collision of one world in one tick, on either side: its own blocks' and its rigs'. Any thread may ask it. */
public final class Footing {
    public static final Footing EMPTY = new Footing(Bodies.EMPTY, Berths.NONE, List.of());

    private record Deck(Cell shift, Map<Cell, Shape> cells) {}

    private final Bodies bodies;
    private final Berths berths;
    private final List<Deck> decks = new ArrayList<>();

    Footing(Bodies bodies, Berths berths, List<Load> loads) {
        this.bodies = bodies;
        this.berths = berths;
        Map<Load.Owner, Cell> shifts = new HashMap<>();
        berths.berths().forEach(berth -> shifts.put(berth.owner(), berth.shift()));
        for (Load load : loads) {
            Cell shift = shifts.get(load.owner());
            if (shift != null) {
                decks.add(new Deck(shift, load.cells()));
            }
        }
    }

    /** This, if neither has changed. */
    public Footing with(Bodies nextBodies, Berths nextBerths) {
        if (nextBodies == bodies && nextBerths.equals(berths)) {
            return this;
        }
        return new Footing(nextBodies, nextBerths, nextBerths.berths().isEmpty() ? List.of() : Load.all(nextBodies));
    }

    public Bodies bodies() {
        return bodies;
    }

    public Berths berths() {
        return berths;
    }

    /** The shape of a rig's block. It has none while its owner is gone or not solid. */
    public Shape rigShape(Cell cell) {
        for (Deck deck : decks) {
            Shape shape = deck.cells.get(cell.minus(deck.shift));
            if (shape != null) {
                return shape;
            }
        }
        return Shape.EMPTY;
    }
}

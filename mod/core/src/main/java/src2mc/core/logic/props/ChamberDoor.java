package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.animation.Repertoire;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;

/** Portal 2's {@code prop_testchamber_door}, which shuts by playing its opening backwards. */
final class ChamberDoor extends AnimatedProp {
    private boolean isLocked;
    private boolean isOpen;

    ChamberDoor(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "open", "close" -> in -> setOpen(input.equals("open"));
            case "lock", "unlock" -> in -> isLocked = input.equals("lock");
            case "lockopen" ->
                in -> {
                    setOpen(true);
                    isLocked = true;
                };
            default -> super.input(input);
        };
    }

    private void setOpen(boolean opens) {
        if (isLocked || opens == isOpen) {
            return;
        }
        isOpen = opens;
        fire(opens ? "onopen" : "onclose", this);
        int sequence = findSequence("open");
        if (sequence == Repertoire.NONE) {
            played();
        } else {
            play(sequence, cycle(), opens ? 1 : -1);
        }
    }

    @Override
    void played() {
        fire(isOpen ? "onfullyopen" : "onfullyclosed", this);
    }
}

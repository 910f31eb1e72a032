package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** Portal 2's {@code prop_button}, which comes up again after its delay. */
final class PedestalButton extends AnimatedProp {
    private static final String RESET = "reset";

    private boolean isLocked;
    private boolean isDown;

    PedestalButton(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "press" -> in -> use(in.activator(), in.caller());
            case "cancelpress" -> in -> rise();
            case "lock", "unlock" -> in -> isLocked = input.equals("lock");
            default -> super.input(input);
        };
    }

    @Override
    public boolean isUsable() {
        return true;
    }

    @Override
    public void use(Entity activator, Entity caller) {
        if (!isLocked && !isDown) {
            isDown = true;
            playEither("down", "press");
            fire("onpressed", activator);
            after(keys.number("delay"), RESET);
        }
    }

    @Override
    protected void timer(String timer) {
        super.timer(timer);
        if (timer.equals(RESET)) {
            rise();
            fire("onbuttonreset", this);
        }
    }

    private void rise() {
        if (isDown) {
            isDown = false;
            cancel(RESET);
            playEither("up", "release");
        }
    }

    /** The two stock models name their sequences differently. */
    private void playEither(String name, String other) {
        play(Math.max(findSequence(name), findSequence(other)), 0, 1);
    }
}

package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code cycler}, which shows off one sequence of a model. */
final class Cycler extends AnimatedProp {
    Cycler(Birth birth) {
        super(birth);
    }

    @Override
    protected void spawn() {

        // As in Source, one that is given a sequence holds its first frame.
        int sequence = keys.integer("sequence");
        play(sequence, 0, sequence == 0 ? 1 : 0);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("setsequence") ? in -> setSequence(in.value()) : super.input(input);
    }

    private void setSequence(String text) {
        boolean isNumber = !text.isEmpty() && Character.isDigit(text.charAt(0));
        play(isNumber ? Text.integer(text) : findSequence(text), 0, 1);
    }
}

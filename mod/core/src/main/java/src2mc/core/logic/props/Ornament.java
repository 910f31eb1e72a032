package src2mc.core.logic.props;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code prop_dynamic_ornament}, which shows only while another entity wears it. */
final class Ornament extends DynamicProp {
    Ornament(Birth birth) {
        super(birth);
    }

    @Override
    protected void spawn() {
        super.spawn();
        setSolid(false);
        setVisible(false);
    }

    @Override
    protected void activate() {
        if (keys.has("initialowner")) {
            follow(logic.first(keys.text("initialowner")));
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "setattached" -> in -> follow(logic.first(in.value(), null, in));
            case "detach" -> in -> setVisible(false);
            default -> super.input(input);
        };
    }

    private void follow(Entity wearer) {
        if (wearer != null) {
            setParent(wearer);
            setPose(wearer.pose());
            setVisible(true);
        }
    }
}

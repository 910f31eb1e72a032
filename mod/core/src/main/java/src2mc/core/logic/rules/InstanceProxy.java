package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;

/** {@code func_instance_io_proxy}: each input {@code OnProxyRelay}, with any number, fires the output of its name. */
final class InstanceProxy extends Entity {
    InstanceProxy(Birth birth) {
        super(birth);
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.startsWith("onproxyrelay") ? in -> fire(input, in.activator()) : super.input(input);
    }
}

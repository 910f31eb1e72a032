package src2mc.neoforge;

import static net.minecraft.commands.Commands.argument;
import static net.minecraft.commands.Commands.literal;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.server.level.ServerPlayer;
import src2mc.core.play.LogicCommands;
import src2mc.core.space.Vec3;
import src2mc.core.world.Refusal;

/** The syntax of {@code /src2mc logic}, none of which needs a player. {@link LogicCommands} has its meaning. */
final class LogicTree {
    private static final String ID = "id";
    private static final String TARGET = "target";
    private static final String INPUT = "input";
    private static final String VALUE = "value";

    private record Call(LogicCommands commands, OptionalInt id, CommandContext<CommandSourceStack> context) {
        Vec3 where() {
            return Positions.point(context.getSource().getPosition());
        }

        List<String> fire(String value) throws Refusal {
            UUID player = context.getSource().getEntity() instanceof ServerPlayer caller ? caller.getUUID() : null;
            return commands.fire(id, where(), player, text(TARGET), text(INPUT), value);
        }

        String text(String name) {
            return StringArgumentType.getString(context, name);
        }
    }

    private interface Action {
        List<String> run(Call call) throws Refusal;
    }

    private final boolean hasId;

    private LogicTree(boolean hasId) {
        this.hasId = hasId;
    }

    /** An ID comes first, where it cannot be taken for a target. */
    static LiteralArgumentBuilder<CommandSourceStack> build() {
        return new LogicTree(false)
                .verbs(literal("logic"))
                .then(new LogicTree(true).verbs(argument(ID, IntegerArgumentType.integer(1))));
    }

    private <T extends ArgumentBuilder<CommandSourceStack, T>> T verbs(T parent) {
        return parent.then(verb("start", call -> call.commands.start(call.id, call.where())))
                .then(verb("stop", call -> call.commands.stop(call.id, call.where())))
                .then(verb("status", call -> call.commands.status(call.id)))
                .then(literal("fire").then(event()))
                .then(literal("trace")
                        .then(verb("on", call -> call.commands.trace(call.id, call.where(), true)))
                        .then(verb("off", call -> call.commands.trace(call.id, call.where(), false))));
    }

    private ArgumentBuilder<CommandSourceStack, ?> event() {
        return argument(TARGET, StringArgumentType.string())
                .then(argument(INPUT, StringArgumentType.string())
                        .executes(answer(call -> call.fire("")))
                        .then(argument(VALUE, StringArgumentType.greedyString())
                                .executes(answer(call -> call.fire(call.text(VALUE))))));
    }

    private LiteralArgumentBuilder<CommandSourceStack> verb(String name, Action action) {
        return literal(name).executes(answer(action));
    }

    private Command<CommandSourceStack> answer(Action action) {
        return Answers.of((dimension, context) -> {
            OptionalInt id = hasId ? OptionalInt.of(IntegerArgumentType.getInteger(context, ID)) : OptionalInt.empty();
            return action.run(new Call(new LogicCommands(dimension.logic().director()), id, context));
        });
    }
}

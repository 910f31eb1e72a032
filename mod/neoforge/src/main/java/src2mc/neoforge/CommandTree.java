package src2mc.neoforge;

import static net.minecraft.commands.Commands.argument;
import static net.minecraft.commands.Commands.literal;

import com.mojang.brigadier.Command;
import com.mojang.brigadier.arguments.IntegerArgumentType;
import com.mojang.brigadier.arguments.StringArgumentType;
import com.mojang.brigadier.builder.ArgumentBuilder;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.context.CommandContext;
import com.mojang.brigadier.exceptions.CommandSyntaxException;
import java.util.List;
import java.util.OptionalInt;
import net.minecraft.commands.CommandSourceStack;
import net.minecraft.commands.SharedSuggestionProvider;
import net.minecraft.commands.arguments.coordinates.BlockPosArgument;
import net.minecraft.world.phys.Vec3;
import net.neoforged.neoforge.event.RegisterCommandsEvent;
import src2mc.core.library.Generation;
import src2mc.core.space.Cell;
import src2mc.core.world.Commands;
import src2mc.core.world.Refusal;

/** The syntax of {@code /src2mc}. {@link Commands} has its meaning. */
final class CommandTree {
    private static final String MAP = "map";
    private static final String POS = "pos";
    private static final String ID = "id";

    private interface Action {
        List<String> run(Commands commands, CommandContext<CommandSourceStack> context)
                throws Refusal, CommandSyntaxException;
    }

    private interface Placing {
        List<String> run(Commands commands, String map, Cell origin) throws Refusal;
    }

    private interface Upkeep {
        List<String> run(Commands commands, OptionalInt id) throws Refusal;
    }

    private CommandTree() {}

    static void register(RegisterCommandsEvent event) {
        event.getDispatcher()
                .register(literal(Src2mc.ID)
                        .requires(source -> source.hasPermission(Operators.PERMISSION))
                        .then(literal("list").executes(answer((commands, context) -> commands.list())))
                        .then(placing("place", Commands::place))
                        .then(placing("place_chain", Commands::placeChain))
                        .then(upkeep("update", Commands::update))
                        .then(literal("remove").then(withId((commands, context) -> commands.remove(id(context)))))
                        .then(literal("reload").executes(context -> reload(context.getSource())))
                        .then(upkeep("reconcile", Commands::reconcile))
                        .then(literal("status").executes(answer((commands, context) -> commands.status())))
                        .then(collision())
                        .then(LogicTree.build())
                        .then(literal("movers")
                                .then(literal("status")
                                        .executes(Answers.of((dimension, context) ->
                                                dimension.logic().moverStatus())))));
    }

    private static LiteralArgumentBuilder<CommandSourceStack> placing(String name, Placing placing) {
        Action here = (commands, context) -> placing.run(commands, map(context), feet(context));
        Action there = (commands, context) ->
                placing.run(commands, map(context), Positions.cell(BlockPosArgument.getBlockPos(context, POS)));
        return literal(name)
                .then(argument(MAP, StringArgumentType.string())
                        .suggests((context, builder) -> SharedSuggestionProvider.suggest(mapNames(), builder))
                        .executes(answer(here))
                        .then(withPos(there)));
    }

    private static LiteralArgumentBuilder<CommandSourceStack> upkeep(String name, Upkeep upkeep) {
        return literal(name)
                .executes(answer((commands, context) -> upkeep.run(commands, OptionalInt.empty())))
                .then(withId((commands, context) -> upkeep.run(commands, OptionalInt.of(id(context)))));
    }

    private static LiteralArgumentBuilder<CommandSourceStack> collision() {
        Action there = (commands, context) ->
                commands.collision(Positions.cell(BlockPosArgument.getLoadedBlockPos(context, POS)));
        return literal("collision")
                .executes(answer((commands, context) -> commands.collision(underfoot(context))))
                .then(literal("exact").executes(answer((commands, context) -> commands.fullCubes(false))))
                .then(literal("full").executes(answer((commands, context) -> commands.fullCubes(true))))
                .then(withPos(there));
    }

    private static ArgumentBuilder<CommandSourceStack, ?> withId(Action action) {
        return argument(ID, IntegerArgumentType.integer(1)).executes(answer(action));
    }

    private static ArgumentBuilder<CommandSourceStack, ?> withPos(Action action) {
        return argument(POS, BlockPosArgument.blockPos()).executes(answer(action));
    }

    private static Command<CommandSourceStack> answer(Action action) {
        return Answers.of((dimension, context) -> action.run(new Commands(dimension.plot()), context));
    }

    /** Reading bundles can take seconds, which a tick must not. */
    private static int reload(CommandSourceStack source) {
        Thread.ofPlatform().name("src2mc reload").daemon().start(() -> {
            Generation generation = Src2mc.LIBRARY.reload();
            source.getServer().execute(() -> {
                Answers.say(
                        source,
                        List.of("Generation %d; maps loaded: %d"
                                .formatted(
                                        generation.number(), generation.maps().size())));
                generation.problems().forEach(problem -> Answers.fail(source, problem));
            });
        });
        return Answers.say(source, List.of("Reading " + Src2mc.LIBRARY.place()));
    }

    /** The game reads a slash only between quotes, so a map's own name is offered wherever it is enough. */
    private static List<String> mapNames() {
        Generation generation = Src2mc.LIBRARY.current();
        return generation.maps().keySet().stream()
                .map(name -> generation.matching(name.map()).size() == 1
                                && name.map().matches("[\\w.+-]+")
                        ? name.map()
                        : "\"" + name + "\"")
                .toList();
    }

    private static String map(CommandContext<CommandSourceStack> context) {
        return StringArgumentType.getString(context, MAP);
    }

    private static int id(CommandContext<CommandSourceStack> context) {
        return IntegerArgumentType.getInteger(context, ID);
    }

    private static Cell feet(CommandContext<CommandSourceStack> context) {
        return Positions.cell(context.getSource().getPosition());
    }

    private static Cell underfoot(CommandContext<CommandSourceStack> context) {
        Vec3 feet = context.getSource().getPosition();
        return Cell.at(feet.x, Math.nextDown(feet.y), feet.z);
    }
}

package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;

public class IntegerArgumentType implements ArgumentType<Integer> {
    public static native IntegerArgumentType integer(int least);

    public static native int getInteger(CommandContext<?> context, String name);
}

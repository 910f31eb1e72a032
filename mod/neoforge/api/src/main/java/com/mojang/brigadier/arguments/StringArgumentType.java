package com.mojang.brigadier.arguments;

import com.mojang.brigadier.context.CommandContext;

public class StringArgumentType implements ArgumentType<String> {
    public static native StringArgumentType string();

    public static native String getString(CommandContext<?> context, String name);

    public static native StringArgumentType greedyString();
}

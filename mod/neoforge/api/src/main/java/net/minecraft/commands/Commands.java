package net.minecraft.commands;

import com.mojang.brigadier.arguments.ArgumentType;
import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.builder.RequiredArgumentBuilder;

public class Commands {
    public static native LiteralArgumentBuilder<CommandSourceStack> literal(String name);

    public static native <T> RequiredArgumentBuilder<CommandSourceStack, T> argument(String name, ArgumentType<T> type);

    public native void performPrefixedCommand(CommandSourceStack source, String command);
}

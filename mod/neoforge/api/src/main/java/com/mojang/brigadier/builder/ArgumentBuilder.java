package com.mojang.brigadier.builder;

import com.mojang.brigadier.Command;
import java.util.function.Predicate;

public abstract class ArgumentBuilder<S, T extends ArgumentBuilder<S, T>> {
    public native T then(ArgumentBuilder<S, ?> next);

    public native T executes(Command<S> command);

    public native T requires(Predicate<S> requirement);
}

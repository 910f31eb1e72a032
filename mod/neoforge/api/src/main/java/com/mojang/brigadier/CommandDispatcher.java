package com.mojang.brigadier;

import com.mojang.brigadier.builder.LiteralArgumentBuilder;
import com.mojang.brigadier.tree.LiteralCommandNode;

public class CommandDispatcher<S> {
    public native LiteralCommandNode<S> register(LiteralArgumentBuilder<S> command);
}

package com.mojang.brigadier.context;

public class CommandContext<S> {
    public native S getSource();
}

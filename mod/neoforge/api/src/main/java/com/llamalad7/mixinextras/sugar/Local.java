package com.llamalad7.mixinextras.sugar;

public @interface Local {
    boolean argsOnly();
}

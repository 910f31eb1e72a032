package com.mojang.datafixers.types;

public abstract class Type<A> {}

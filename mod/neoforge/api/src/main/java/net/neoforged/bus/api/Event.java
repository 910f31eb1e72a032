package net.neoforged.bus.api;

public abstract class Event {}

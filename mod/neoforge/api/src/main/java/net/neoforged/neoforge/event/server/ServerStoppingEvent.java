package net.neoforged.neoforge.event.server;

import net.neoforged.bus.api.Event;

public class ServerStoppingEvent extends Event {}

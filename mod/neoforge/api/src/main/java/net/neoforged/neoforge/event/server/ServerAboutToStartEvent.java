package net.neoforged.neoforge.event.server;

import net.neoforged.bus.api.Event;

public class ServerAboutToStartEvent extends Event {}

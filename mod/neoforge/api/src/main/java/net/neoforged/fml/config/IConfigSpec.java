package net.neoforged.fml.config;

public interface IConfigSpec {}

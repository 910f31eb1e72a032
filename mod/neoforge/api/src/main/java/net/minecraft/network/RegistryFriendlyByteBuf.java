package net.minecraft.network;

public class RegistryFriendlyByteBuf extends FriendlyByteBuf {}

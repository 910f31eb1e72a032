package net.minecraft.util.valueproviders;

public interface SampledFloat {}

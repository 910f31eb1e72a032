package net.minecraft.util.valueproviders;

public class ConstantFloat implements SampledFloat {
    public static native ConstantFloat of(float value);
}

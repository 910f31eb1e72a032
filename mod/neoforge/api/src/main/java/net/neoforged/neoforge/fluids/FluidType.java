package net.neoforged.neoforge.fluids;

public class FluidType {
    public FluidType(Properties properties) {}

    public static final class Properties {
        public static native Properties create();

        public native Properties fallDistanceModifier(float factor);

        public native Properties canExtinguish(boolean can);

        public native Properties supportsBoating(boolean does);
    }
}

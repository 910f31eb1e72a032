package net.neoforged.neoforge.common;

import net.neoforged.fml.config.IConfigSpec;

public class ModConfigSpec implements IConfigSpec {
    public static class Builder {
        public Builder() {}

        public native Builder comment(String comment);

        public native BooleanValue define(String name, boolean initial);

        public native IntValue defineInRange(String name, int initial, int least, int most);

        public native DoubleValue defineInRange(String name, double initial, double least, double most);

        public native ModConfigSpec build();
    }

    public static class ConfigValue<T> {
        public native T get();
    }

    public static class BooleanValue extends ConfigValue<Boolean> {}

    public static class IntValue extends ConfigValue<Integer> {}

    public static class DoubleValue extends ConfigValue<Double> {}
}

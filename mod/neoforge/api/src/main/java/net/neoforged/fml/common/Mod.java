package net.neoforged.fml.common;

import net.neoforged.api.distmarker.Dist;

public @interface Mod {
    String value();

    Dist[] dist() default {};
}

package src2mc.render.plan;

import src2mc.core.table.Material;

/** When, and with which state, something is drawn. */
public enum Pass {
    OPAQUE,
    /** On top of the faces that it lies on, in order. */
    OVERLAY,
    /** From far to near. */
    TRANSLUCENT;

    /** The pass of a material that is no overlay. */
    static Pass of(Material material, boolean isFaded) {
        boolean hides = material.blend() == Material.Blend.OPAQUE || material.blend() == Material.Blend.CUTOUT;
        return hides && !isFaded ? OPAQUE : TRANSLUCENT;
    }
}

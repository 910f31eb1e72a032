package src2mc.core.table;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;
import src2mc.core.bundle.Wire;
import src2mc.core.space.Cell;
import src2mc.core.space.Section;

/** {@code overlays.json}: overlays and decals in drawing order, and which of them each patch shows. */
public record Overlays(List<Overlay> overlays, List<Patches> sections) {
    /**
     * @param fade where it starts to fade and is gone, from {@code position}, or null
     * @param mover the brush model that it lies on, or null
     */
    public record Overlay(
            String material,
            int order,
            float[] position,
            float[] fade,
            Integer entity,
            Integer mover,
            boolean visible) {
        public Overlay {
            Json.requireLength(3, position);
            Json.requireLength(2, Objects.requireNonNullElse(fade, new float[2]));
        }
    }

    /** For each patch of a section, its overlay and the face that it lies on. */
    public record Patches(Cell section, int[][] patches) {
        public Section at() {
            return new Section(section.x(), section.y(), section.z());
        }
    }

    public Overlays {
        overlays = List.copyOf(overlays);
        sections = List.copyOf(sections);
    }

    void check(int faces, Set<String> materials) {
        for (Overlay overlay : overlays) {
            Fault.BAD_REFERENCE.unless(materials.contains(overlay.material), "an overlay's material is not listed");
        }
        for (Patches section : sections) {
            Objects.requireNonNull(section.section);
            for (int[] patch : section.patches) {
                Wire.index(patch[0], overlays.size(), "overlay");
                Wire.index(patch[1], faces, "face");
            }
        }
    }
}

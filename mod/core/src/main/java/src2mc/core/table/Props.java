package src2mc.core.table;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import src2mc.core.bundle.Json;
import src2mc.core.bundle.Wire;

/** {@code props.json}: where each prop stands, and what it shows. */
public record Props(List<Dressed> models, List<Prop> props) {
    /**
     * A model with this map's materials.
     *
     * @param geometry the entry with its {@link Model}
     * @param skins for each skin and mesh, a material, or null where nothing is drawn
     * @param pose each bone's skinning matrix for an entity at rest; empty if it is drawn as stored
     * @param transitions for two nodes, counted from 1, the next on the way from one to the other, or 0
     */
    public record Dressed(
            String source,
            String geometry,
            String surfaceProperty,
            List<Integer[]> skins,
            List<float[]> pose,
            List<Sequence> sequences,
            List<int[]> transitions) {
        public Dressed {
            skins = List.copyOf(skins);
            pose = Json.orEmpty(pose);
            sequences = Json.orEmpty(sequences);
            transitions = Json.orEmpty(transitions);
            pose.forEach(matrix -> Json.requireLength(12, matrix));
        }

        /** The material of a mesh in a skin, or null. */
        public Integer material(int skin, int mesh) {
            Integer[] worn = skins.isEmpty() ? new Integer[0] : skins.get(skin >= 0 && skin < skins.size() ? skin : 0);
            return mesh < worn.length ? worn[mesh] : null;
        }
    }

    /**
     * @param entity null for a static prop
     * @param fade the distances at which it starts to fade and is gone, or null
     */
    public record Prop(
            String id,
            int model,
            int skin,
            int body,
            Integer entity,
            float[] position,
            float[][] axes,
            float[] scale,
            float[] tint,
            float[] fade,
            int solid,
            boolean visible) {
        public Prop {
            Objects.requireNonNull(id);
            Json.requireLength(3, position, scale, axes[0], axes[1], axes[2]);
            Json.requireLength(4, tint);
            Json.requireLength(2, Objects.requireNonNullElse(fade, new float[2]));
        }
    }

    public Props {
        models = List.copyOf(models);
        props = List.copyOf(props);
        for (Prop prop : props) {
            Wire.index(prop.model, models.size(), "model");
        }
    }

    void check(MapData map) {
        int materials = map.materials().materials().size();
        for (Dressed model : models) {
            map.bundle().blob(model.geometry);
            model.sequences.stream()
                    .map(Sequence::animation)
                    .filter(Objects::nonNull)
                    .forEach(map.bundle()::blob);
            model.skins.stream()
                    .flatMap(Arrays::stream)
                    .filter(Objects::nonNull)
                    .forEach(material -> Wire.index(material, materials, "material"));
        }
    }
}

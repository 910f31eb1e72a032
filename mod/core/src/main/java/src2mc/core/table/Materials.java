package src2mc.core.table;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import src2mc.core.bundle.Wire;

/** {@code materials.json}. */
public record Materials(List<Material> materials, List<Texture> textures) {
    public Materials {
        materials = List.copyOf(materials);
        textures = List.copyOf(textures);
        for (Material material : materials) {
            for (int texture : material.textures().values()) {
                Wire.index(texture, textures.size(), "texture");
            }
            for (Material.Frames frames : material.animations().values()) {
                for (int texture : frames.textures()) {
                    Wire.index(texture, textures.size(), "texture");
                }
            }
        }
    }

    /** Each material's index, by its name. */
    public Map<String, Integer> byName() {
        Map<String, Integer> indices = new HashMap<>();
        for (int index = 0; index < materials.size(); index++) {
            indices.putIfAbsent(materials.get(index).name(), index);
        }
        return indices;
    }
}

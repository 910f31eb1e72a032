package src2mc.render;

/**
 * What a renderer has done. The counts of meshes and tiles are since it was made, and the others are of the last frame.
 *
 * @param chunks the meshes of sections that were drawn
 */
public record Statistics(
        int draws,
        long triangles,
        int chunks,
        int props,
        long uploadedBytes,
        long meshesBuilt,
        long tilesDecoded,
        long tilesUploaded,
        long ramBytes,
        long videoBytes) {

    @Override
    public String toString() {
        return "%d draws, %d triangles, %d sections, %d props; textures: %d MiB decoded, %d MiB on the card"
                .formatted(draws, triangles, chunks, props, ramBytes >> 20, videoBytes >> 20);
    }
}

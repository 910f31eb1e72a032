package src2mc.core.table;

import java.util.Collections;
import java.util.List;
import src2mc.core.bundle.Fault;
import src2mc.core.bundle.Json;

/**
 * {@code sky.json}.
 *
 * @param sides the box's images, ahead along +x, -x, +y, -y, +z and -z; null where one is missing
 * @param camera null if the map has no 3D skybox room
 */
public record Sky(List<Face> faces, List<Side> sides, Camera camera) {
    private static final int MOST_SIDE = 2048;

    public record Face(float[][] corners, boolean showsRoom) {
        public Face {
            Fault.CORRUPT_TABLE.unless(corners.length >= 3, "a sky face has too few corners");
            Json.requireLength(3, corners);
        }
    }

    public record Side(String image, int[] size) {
        public Side {
            Fault.LIMIT_EXCEEDED.unless(Math.max(size[0], size[1]) <= MOST_SIDE, "a side of the sky is too large");
        }
    }

    /** {@code fog} may be null. */
    public record Camera(float[] origin, float scale, Fog fog) {
        public Camera {
            Json.requireLength(3, origin);
            Fault.CORRUPT_TABLE.unless(scale >= 1, "the room's scale is below 1");
        }
    }

    public record Fog(float[] color, float start, float end, float maxDensity) {
        public Fog {
            Json.requireLength(3, color);
        }
    }

    public Sky {
        faces = List.copyOf(faces);
        sides = Collections.unmodifiableList(sides);
        Fault.CORRUPT_TABLE.unless(sides.size() == 6, "the sky does not have six sides");
    }
}

package src2mc.render.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import src2mc.core.bundle.Blob;
import src2mc.core.bundle.Png;
import src2mc.core.light.ModelLight;
import src2mc.core.table.MapData;
import src2mc.core.table.PropLight;
import src2mc.core.table.Props;
import src2mc.render.gl.Image;
import src2mc.render.gl.Table;
import src2mc.render.gl.Unit;

/** A map's props, ready to draw. */
public final class PropSet {
    /** One mesh of a prop. {@code first} is its first triangle's texel in the pool. */
    public record Piece(int level, int first, int triangles, int material, Pass pass) {}

    /**
     * @param address its first texel in the table
     * @param gone the distance from its position at which it has faded away
     * @param switches for each level of detail, the blocks that a pixel covers where it starts
     */
    public record Standing(
            int address,
            String id,
            float[] position,
            float[] box,
            float[] middle,
            int[] clusters,
            float gone,
            float[] switches,
            List<Piece> pieces) {}

    private record Outfit(ModelPool.Name model, int dressed, int skin, int body, boolean isFaded) {}

    private final MapData map;
    private final ModelPool pool;
    private final List<Standing> props = new ArrayList<>();
    private final Map<Outfit, List<Piece>> outfits = new HashMap<>();
    private final List<Blob> colorSources;
    private final Image colors;
    private final Image table;

    PropSet(MapData map, Lighting lighting, PropSet before) {
        this.map = map;
        pool = ModelPool.of(map, before == null ? null : before.pool);
        int rows = map.propLight().rows();
        colorSources = map.propLightImages();
        colors = before != null && before.hasColorsOf(map) ? before.colors : readColors(rows);

        Set<Integer> absent = map.unspawnedRiders();
        List<Props.Prop> shown = map.props().props().stream()
                .filter(prop -> prop.visible()
                        && !absent.contains(prop.entity())
                        && entry(prop).vertices() > 0)
                .toList();
        ModelLight light = new ModelLight(map, lighting.styles());
        List<float[]> cubes = shown.parallelStream()
                .map(prop -> lighting.isLit() && firstColor(prop) < 0 ? light.at(lightOrigin(prop)) : null)
                .toList();
        Table records = new Table();
        for (int at = 0; at < shown.size(); at++) {
            props.add(stand(shown.get(at), records.position()));
            write(records, shown.get(at), lighting.isLit(), cubes.get(at));
        }
        table = records.finish(Unit.PROPS);
    }

    boolean hasColorsOf(MapData other) {
        return colorSources.equals(other.propLightImages());
    }

    private Image readColors(int rows) {
        int side = PropLight.IMAGE_SIDE;
        List<Png> images = IntStream.range(0, colorSources.size())
                .mapToObj(at -> Png.read(colorSources.get(at), side, Math.min(side, rows - at * side)))
                .toList();
        return new Image(Image.Kind.BYTES, Unit.VERTEX_LIGHT, images);
    }

    private ModelPool.Entry entry(Props.Prop prop) {
        return pool.entry(ModelPool.name(map.props(), prop));
    }

    private int firstColor(Props.Prop prop) {
        PropLight.Baked baked = map.propLight().props().get(prop.id());
        return baked != null
                        && baked.colors() != null
                        && baked.colors()[1] == entry(prop).vertices()
                ? baked.colors()[0]
                : -1;
    }

    private float[] lightOrigin(Props.Prop prop) {
        PropLight.Baked baked = map.propLight().props().get(prop.id());
        return baked == null ? Boxes.centre(box(prop)) : baked.origin();
    }

    private float[] box(Props.Prop prop) {
        float[] own = entry(prop).box();
        float[] box = Boxes.empty();
        for (int corner = 0; corner < 8; corner++) {
            float[] point = prop.position().clone();
            for (int axis = 0; axis < 3; axis++) {
                float along = own[axis + 3 * (corner >> axis & 1)] * prop.scale()[axis];
                for (int row = 0; row < 3; row++) {
                    point[row] += prop.axes()[axis][row] * along;
                }
            }
            Boxes.grow(box, point[0], point[1], point[2]);
        }
        return box;
    }

    private Standing stand(Props.Prop prop, int address) {
        float[] box = box(prop);
        int[] clusters = map.visibility().map(tree -> tree.clustersIn(box)).orElse(new int[0]);
        Outfit outfit = new Outfit(
                ModelPool.name(map.props(), prop), prop.model(), prop.skin(), prop.body(), prop.tint()[3] < 1);
        float gone = prop.fade() == null ? Float.MAX_VALUE : prop.fade()[1];
        return new Standing(
                address,
                prop.id(),
                prop.position(),
                box,
                Boxes.centre(box),
                clusters,
                gone,
                entry(prop).switches(),
                outfits.computeIfAbsent(outfit, this::pieces));
    }

    private List<Piece> pieces(Outfit outfit) {
        List<ModelPool.Part> parts = pool.entry(outfit.model).parts();
        List<Piece> pieces = new ArrayList<>();
        for (int mesh = 0; mesh < parts.size(); mesh++) {
            ModelPool.Part part = parts.get(mesh);
            Integer material = map.props().models().get(outfit.dressed).material(outfit.skin, mesh);
            if (material != null && part.mesh().isIn(outfit.body)) {
                Pass pass = Pass.of(map.materials().materials().get(material), outfit.isFaded);
                pieces.add(new Piece(part.mesh().level(), part.first(), part.triangles(), material, pass));
            }
        }
        return pieces;
    }

    /** The layout is the one that {@code prop.vert} reads. Only a prop that needs a cube has one. */
    private void write(Table records, Props.Prop prop, boolean isLit, float[] cube) {
        for (int axis = 0; axis < 3; axis++) {
            records.put(prop.axes()[axis], prop.scale()[axis]);
        }
        float[] fade = Objects.requireNonNullElse(prop.fade(), new float[] {Float.MAX_VALUE, Float.MAX_VALUE});
        int color = isLit ? firstColor(prop) : -2;
        records.put(prop.position(), entry(prop).first())
                .putFour(prop.tint(), 0)
                .put(fade[0], fade[1], color < 0 ? color : color / PropLight.IMAGE_SIDE, color % PropLight.IMAGE_SIDE);
        for (int at = 0; cube != null && at < cube.length; at += 3) {
            records.put(cube[at], cube[at + 1], cube[at + 2], 0);
        }
    }

    BitSet indicesOf(Set<String> ids) {
        BitSet indices = new BitSet();
        IntStream.range(0, props.size())
                .filter(at -> ids.contains(props.get(at).id()))
                .forEach(indices::set);
        return indices;
    }

    public List<Standing> props() {
        return props;
    }

    public List<Image> images() {
        return List.of(pool.image(), table, colors);
    }
}

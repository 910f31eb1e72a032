package src2mc.render.plan;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import src2mc.core.table.MapData;
import src2mc.core.table.Model;
import src2mc.core.table.Props;
import src2mc.render.gl.Image;
import src2mc.render.gl.Table;
import src2mc.render.gl.Unit;

/** The vertices and triangles of a map's models, each stored once in one table, which {@code prop.vert} reads. */
public final class ModelPool {
    /** Props are drawn as instances of this many triangles, so that unlike models can share a draw. */
    public static final int CLUSTER_TRIANGLES = 32;

    /** Models may share their geometry and differ in pose. {@code posedAs} is null for a prop that is drawn as stored. */
    record Name(String geometry, String posedAs) {}

    /** One mesh. {@code first} is its first triangle's texel. */
    record Part(Model.Mesh mesh, int first, int triangles) {}

    /** {@code first} is its first vertex's texel. */
    record Entry(int first, int vertices, float[] box, float[] switches, List<Part> parts) {}

    private final Map<Name, Entry> entries = new HashMap<>();
    private final Map<Name, List<float[]>> poses;
    private final Image image;

    private ModelPool(MapData map, Map<Name, List<float[]>> poses) {
        this.poses = poses;
        Table table = new Table();
        poses.forEach((name, pose) -> entries.put(
                name, map.bundle().blob(name.geometry).read(bytes -> write(table, Model.decode(bytes), pose))));
        image = table.finish(Unit.MODELS);
    }

    static ModelPool of(MapData map, ModelPool before) {
        Map<Name, List<float[]>> poses = new LinkedHashMap<>();
        for (Props.Prop prop : map.props().props()) {
            Name name = name(map.props(), prop);
            poses.putIfAbsent(
                    name,
                    name.posedAs != null
                            ? map.props().models().get(prop.model()).pose()
                            : List.of());
        }
        boolean isSame = before != null
                && before.poses.keySet().equals(poses.keySet())
                && poses.keySet().stream()
                        .allMatch(name -> Arrays.deepEquals(
                                poses.get(name).toArray(),
                                before.poses.get(name).toArray()));
        return isSame ? before : new ModelPool(map, poses);
    }

    static Name name(Props table, Props.Prop prop) {
        Props.Dressed model = table.models().get(prop.model());
        boolean isPosed = prop.entity() != null && !model.pose().isEmpty();
        return new Name(model.geometry(), isPosed ? String.valueOf(model.source()) : null);
    }

    private static Entry write(Table table, Model model, List<float[]> pose) {
        float[] vertices = model.posed(pose);
        float[] box = Boxes.empty();
        int first = table.position();
        for (int at = 0; at < vertices.length; at += Model.VERTEX_FLOATS) {
            table.putFour(vertices, at).putFour(vertices, at + 4);
            Boxes.grow(box, vertices[at], vertices[at + 1], vertices[at + 2]);
        }
        List<Part> parts = new ArrayList<>();
        for (Model.Mesh mesh : model.meshes()) {
            int[] corners = mesh.corners();
            parts.add(new Part(
                    new Model.Mesh(mesh.level(), mesh.base(), mesh.count(), mesh.index(), new int[0]),
                    table.position(),
                    corners.length / 3));
            for (int at = 0; at < corners.length; at += 3) {
                table.put(corners[at], corners[at + 1], corners[at + 2], 0);
            }
        }
        return new Entry(first, model.vertexCount(), box, model.switches(), parts);
    }

    Entry entry(Name name) {
        return entries.get(name);
    }

    public Image image() {
        return image;
    }
}

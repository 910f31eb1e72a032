package src2mc.render;

import java.util.List;
import java.util.stream.IntStream;

/** A strip from x = -2 to 6, whose elbow at 2 bends a quarter turn upwards in a second. Both bones pull at the elbow. */
final class Arm {
    private static final double[] UNTURNED = {0, 0, 0, 1};

    private Arm() {}

    static int add(Stage stage, int material) {
        Bytes frames = Bytes.table("S2AN").ints(2, 2);
        frames.ints(1).floats(0, 0, 0).ints(1).floats(UNTURNED);
        frames.ints(1).floats(2, 0, 0).ints(2).floats(UNTURNED).floats(0, 0, Math.sqrt(0.5), Math.sqrt(0.5));
        String geometry = "geometry:'%s'".formatted(stage.shared("models/%s.bin", model()));
        return stage.model(List.of(material), geometry, sequence(stage.shared("animations/%s.bin", frames.done())));
    }

    static String sequence(String animation) {
        return "sequences:[{name:bend, frames:2, rate:1, fade:[1,1], nodes:[0,0], animation:'%s'}]"
                .formatted(animation);
    }

    private static byte[] model() {
        Bytes model = Bytes.table("S2MO").ints(6);
        IntStream.range(0, 6).forEach(vertex -> model.floats(vertex / 2 * 4 - 2, vertex % 2 * 2 - 1, 0, 0, 0, 1, 0, 0));
        model.ints(1)
                .floats(0)
                .ints(1)
                .bytes(0)
                .ints(1, 1, 0, 4)
                .deltas(IntStream.of(0, 2, 3, 0, 3, 1, 2, 4, 5, 2, 5, 3));
        model.ints(2, 0).shorts(-1).floats(0, 0, 0).floats(UNTURNED).floats(shift(0, 0));
        model.ints(0).shorts(0).floats(2, 0, 0).floats(UNTURNED).floats(shift(-2, 0));
        double[] forearm = {0, 0.25, 1};
        model.ints(6);
        IntStream.range(0, 6)
                .forEach(vertex -> model.bytes(0, 0, 1).floats(1 - forearm[vertex / 2], 0, forearm[vertex / 2]));
        return model.ints(1, 4)
                .bytes('h', 'a', 'n', 'd', 1)
                .floats(shift(4, 0.01))
                .done();
    }

    private static double[] shift(double x, double z) {
        return new double[] {1, 0, 0, x, 0, 1, 0, 0, 0, 0, 1, z};
    }
}

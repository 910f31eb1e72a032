package src2mc.neoforge;

import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;

/** Writes the empty structure that each GameTest runs in. It needs only the JDK: {@code java SiteStructure.java FILE}. */
public final class SiteStructure {
    private static final int[] SIZE = {40, 32, 40};
    private static final int MINECRAFT_1_21_1 = 3955;

    private static final int END = 0;
    private static final int INT = 3;
    private static final int LIST = 9;
    private static final int COMPOUND = 10;

    private SiteStructure() {}

    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(file.getParent());
        try (DataOutputStream out = new DataOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
            tag(out, COMPOUND, "");
            tag(out, INT, "DataVersion");
            out.writeInt(MINECRAFT_1_21_1);
            list(out, "size", INT, SIZE.length);
            for (int side : SIZE) {
                out.writeInt(side);
            }
            for (String empty : List.of("palette", "blocks", "entities")) {
                list(out, empty, END, 0);
            }
            out.writeByte(END);
        }
    }

    private static void list(DataOutputStream out, String name, int type, int length) throws IOException {
        tag(out, LIST, name);
        out.writeByte(type);
        out.writeInt(length);
    }

    private static void tag(DataOutputStream out, int type, String name) throws IOException {
        out.writeByte(type);
        out.writeUTF(name);
    }
}

package src2mc.neoforge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The game shows a missing resource only as a chequered cube or a line in its log. */
class ResourcesTest {
    private static final Path ROOT = Path.of("mod/neoforge/src/main/resources");
    private static final Pattern BLOCK = Pattern.compile("BLOCKS\\.register\\(\\s*\"(\\w+)\"");

    static JsonObject json(String file) throws IOException {
        return JsonParser.parseString(Files.readString(ROOT.resolve(file))).getAsJsonObject();
    }

    @Test
    void everyBlockHasANameAModelAndATextureOfOurOwn() throws IOException {
        String content = Files.readString(Path.of("mod/neoforge/src/main/java/src2mc/neoforge/Content.java"));
        List<String> blocks =
                BLOCK.matcher(content).results().map(found -> found.group(1)).toList();
        assertEquals(List.of("surface", "carrier", "water", "prop_root", "map_anchor", "mover"), blocks);
        for (String block : blocks) {
            assertTrue(json("assets/src2mc/lang/en_us.json").has("block.src2mc." + block), block);
            JsonObject variant = json("assets/src2mc/blockstates/" + block + ".json")
                    .getAsJsonObject("variants")
                    .getAsJsonObject("");
            JsonObject textures =
                    json(asset("models", variant.get("model"), ".json")).getAsJsonObject("textures");
            for (JsonElement texture : textures.asMap().values()) {
                assertTrue(Files.exists(ROOT.resolve(asset("textures", texture, ".png"))), block + " needs " + texture);
            }
        }
    }

    @Test
    void theVoidIsAsTallAsTheGameAllows() throws IOException {
        JsonObject type = json("data/src2mc/dimension_type/void.json");
        assertEquals(
                "src2mc:void",
                json("data/src2mc/dimension/void.json").get("type").getAsString());
        assertEquals(-2032, type.get("min_y").getAsInt());
        assertEquals(2032, type.get("min_y").getAsInt() + type.get("height").getAsInt());
    }

    private static String asset(String kind, JsonElement id, String extension) {
        String[] parts = id.getAsString().split(":");
        return "assets/" + parts[0] + "/" + kind + "/" + parts[1] + extension;
    }
}

package src2mc.viewer.gl;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The letters of {@code font.txt}: ASCII, nine dots high. Others lose their accents, or show as a question mark. */
final class DotFont {
    static final int ROWS = 9;
    static final char INK = '#';

    private static final Map<Character, Character> LIKENESSES =
            Map.of('‘', '\'', '’', '\'', '“', '"', '”', '"', '–', '-', '—', '-', '\t', ' ');

    private final Map<Character, List<String>> glyphs = new HashMap<>();

    /** The file has bands of a line of characters, and then their rows, with a space between one glyph and the next. */
    DotFont() {
        List<String> lines = read().lines().toList();
        for (int band = 0; band < lines.size(); band += 1 + ROWS) {
            List<String> rows = lines.subList(band + 1, band + 1 + ROWS);
            for (int at = 0; at < lines.get(band).length(); at++) {
                int column = at;
                glyphs.put(
                        lines.get(band).charAt(at),
                        rows.stream().map(row -> row.split(" ")[column]).toList());
            }
        }
        glyphs.put(' ', Collections.nCopies(ROWS, "..."));
    }

    /** A glyph's rows from the top, which are all as long. */
    List<String> glyph(int codePoint) {
        char bare = Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFKD)
                .charAt(0);
        return glyphs.getOrDefault(LIKENESSES.getOrDefault(bare, bare), glyphs.get('?'));
    }

    private static String read() {
        try (InputStream text = DotFont.class.getResourceAsStream("font.txt")) {
            return new String(text.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException damagedJar) {
            throw new UncheckedIOException(damagedJar);
        }
    }
}

package src2mc.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static src2mc.render.Colors.BLUE;
import static src2mc.render.Colors.assertColor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import src2mc.render.gl.Image;

/** Three walls, each with a page of its own, stand 40 blocks apart. Their placeholder is blue. */
class BudgetTest extends RigTest {
    private static final int PAGE_BYTES = 4 * Stage.TILE * Stage.TILE * 4 / 3;
    private static final int TILE_BYTES = 4 * Stage.TILE * Stage.TILE * 3 / 2;

    @BeforeEach
    void buildWalls() throws IOException {
        for (int wall = 0; wall < 3; wall++) {
            int color = 0xff000000 | color(wall);
            stage.wall(stage.texture((x, y) -> color), 40 * wall - 42, -2, 40 * wall - 38, 2, 0);
        }
        rig.install(stage.forge());
        rig.camera.z = 2;
        rig.settings.distance = 8;
    }

    private static int color(int wall) {
        return 0x401000 * (wall + 1);
    }

    /** Visits each wall in turn, and sees its texture. */
    private void visit(int... walls) {
        for (int wall : walls) {
            rig.camera.x = 40 * wall - 40;
            rig.settle(() -> {
                rig.frame();
                assertTrue(rig.statistics().videoBytes() <= rig.settings.videoBytes);
                assertTrue(rig.statistics().ramBytes() <= rig.settings.ramBytes);
            });
            assertColor(color(wall), rig.at(rig.camera.x, 0));
        }
    }

    @Test
    void onlyPagesThatAreNearLoadAndAPlaceholderShowsMeanwhile() {
        visit(0);
        assertEquals(PAGE_BYTES, rig.statistics().videoBytes());
        rig.camera.x = 0;
        rig.frame();
        assertColor(BLUE, rig.at(0, 0));
        assertFalse(rig.renderer.isSettled());
        visit(1);
    }

    @Test
    void theLeastRecentlyUsedPageMakesRoom() {
        rig.settings.videoBytes = 2 * PAGE_BYTES;
        visit(0, 1, 0, 2, 0);
        assertEquals(3, rig.statistics().tilesUploaded());
        visit(1);
        assertEquals(4, rig.statistics().tilesUploaded());
        assertEquals(3, rig.statistics().tilesDecoded());
    }

    @Test
    void theLeastRecentlyUsedTileMakesRoom() {
        rig.settings.videoBytes = PAGE_BYTES;
        rig.settings.ramBytes = 2 * TILE_BYTES;
        visit(0, 1, 0, 2, 0);
        assertEquals(3, rig.statistics().tilesDecoded());
        visit(1);
        assertEquals(4, rig.statistics().tilesDecoded());
    }

    @Test
    void whatShowsComesBeforeWhatIsOnlyNear() {
        rig.settings.distance = 1000;
        rig.settings.videoBytes = PAGE_BYTES;
        rig.settings.ramBytes = 0;
        visit(2, 1, 0);
    }

    @Test
    void aPageThatNoLongerFitsBecomesThePlaceholder() {
        visit(1);
        rig.settings.videoBytes = PAGE_BYTES - 1;
        rig.settle();
        assertEquals(0, rig.statistics().videoBytes());
        assertColor(BLUE, rig.at(0, 0));
    }

    @Test
    void aFrameUploadsItsBudgetAndAtMostOneStepMore() {
        int tableRow = 16 * Image.TABLE_WIDTH;
        rig.settings.uploadBytes = 2 * tableRow;
        rig.settings.distance = 1000;
        List<Long> frames = new ArrayList<>();
        rig.settle(() -> {
            rig.frame();
            frames.add(rig.statistics().uploadedBytes());
        });
        assertTrue(Collections.max(frames) < 3 * tableRow, frames.toString());
        assertTrue(frames.stream().filter(bytes -> bytes > 0).count() > 4, frames.toString());
        assertColor(color(1), rig.at(0, 0));
        rig.frame();
        assertEquals(0, rig.statistics().uploadedBytes());
    }
}

package src2mc.render.page;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import src2mc.render.gl.Budget;

/** Which pages are in video memory. A page loads when something near wants it, and the longest unwanted makes room. */
public final class Residency implements AutoCloseable {
    private final Tiles tiles;
    private final List<Page> pages = new ArrayList<>();
    private long frame;
    private long bytes;
    private long uploads;
    private boolean isLoading;

    public Residency(Executor workers, Consumer<String> problems) {
        tiles = new Tiles(workers, problems);
    }

    /** The page for a layout. Copies of a map share it, and an edit of texels alone keeps it. */
    public Page acquire(Layout layout) {
        Layout.Key key = layout.key();
        Page page = pages.stream()
                .filter(known -> known.key.equals(key))
                .findFirst()
                .orElseGet(() -> new Page(layout, key));
        if (page.users++ == 0) {
            pages.add(page);
        }
        page.layout = layout;
        page.isCurrent = false;
        return page;
    }

    public void release(Page page) {
        if (--page.users == 0) {
            evict(page);
            pages.remove(page);
        }
    }

    /** Says that the page is needed in this frame. */
    public void want(Page page) {
        page.lastWanted = frame;
    }

    /** Loads what was wanted since the last call. A page for which there is no room stays a placeholder. */
    public void update(Budget budget, long ramBytes, long videoBytes) {
        tiles.collect(ramBytes);
        makeRoom(videoBytes);
        isLoading = false;
        for (int at = 0; at < pages.size(); at++) {
            Page page = pages.get(at);
            if (page.lastWanted != frame || page.isCurrent) {
                continue;
            }
            if (page.texture == 0 && makeRoom(videoBytes - page.layout.bytes())) {
                page.allocate();
                bytes += page.layout.bytes();
            }
            if (page.texture != 0) {
                fill(page, budget);
                isLoading |= !page.isCurrent;
            }
        }
        frame++;
    }

    private void fill(Page page, Budget budget) {
        page.isCurrent = true;
        for (int at = 0; at < page.resident.length; at++) {
            Layout.Tile tile = page.layout.tiles().get(at);
            if (tile.image().hash().equals(page.resident[at])) {
                continue;
            }
            ByteBuffer sheet = budget.isSpent() ? null : tiles.request(tile);
            if (sheet == null) {
                page.isCurrent = false;
            } else {
                page.upload(at, sheet);
                budget.spend(sheet.capacity());
                uploads++;
            }
        }
        page.isWhole |= page.isCurrent;
    }

    /** Evicts pages that are not wanted until no more than {@code most} is taken, and says whether that worked. */
    private boolean makeRoom(long most) {
        while (bytes > most) {
            Page oldest = null;
            for (int at = 0; at < pages.size(); at++) {
                Page page = pages.get(at);
                if (page.texture != 0 && page.lastWanted < (oldest == null ? frame : oldest.lastWanted)) {
                    oldest = page;
                }
            }
            if (oldest == null) {
                return false;
            }
            evict(oldest);
        }
        return true;
    }

    private void evict(Page page) {
        bytes -= page.texture == 0 ? 0 : page.layout.bytes();
        page.evict();
    }

    public boolean isLoading() {
        return isLoading;
    }

    public long videoBytes() {
        return bytes;
    }

    public long ramBytes() {
        return tiles.bytes();
    }

    public long tilesDecoded() {
        return tiles.decodes();
    }

    public long tilesUploaded() {
        return uploads;
    }

    @Override
    public void close() {
        pages.forEach(this::evict);
        pages.clear();
        tiles.close();
    }
}

package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.core.HolderLookup;
import net.minecraft.nbt.CompoundTag;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockState;
import src2mc.core.library.MapName;
import src2mc.core.space.Cell;
import src2mc.core.world.Marker;

/** Keeps the IDs of an anchor or a root, whether or not its map is loaded. It never ticks. */
final class MarkerEntity extends BlockEntity {
    private static final String CAMPAIGN = "campaign";
    private static final String MAP = "map";
    private static final String CELL = "cell";
    private static final String PROP = "prop";
    /** A schematic lacks it, which tells a new paste from an anchor that is only loaded again. */
    private static final String SEEN = "seen";

    /** Longer than any real ID, and short enough for the messages and the save that hold it. */
    private static final int LONGEST_ID = 1024;

    private Marker marker;

    MarkerEntity(BlockPos pos, BlockState state) {
        super(
                (state.getBlock() == Content.ANCHOR.get() ? Content.ANCHOR_ENTITY : Content.ROOT_ENTITY).get(),
                pos,
                state);
    }

    /** Null for a block that was set without IDs, as the roots of a schematic are. */
    Marker marker() {
        return marker;
    }

    void keep(Marker next) {
        if (!next.equals(marker)) {
            marker = next;
            setChanged();
        }
    }

    @Override
    public void onLoad() {
        super.onLoad();
        announce();
    }

    /** A paste or {@code /data} may bring the IDs after the block has loaded. */
    @Override
    public void loadAdditional(CompoundTag tag, HolderLookup.Provider registries) {
        super.loadAdditional(tag, registries);
        MapName map = new MapName(tag.getString(CAMPAIGN), tag.getString(MAP));
        int[] cell = tag.getIntArray(CELL);
        boolean isWhole = isId(map.campaign()) && isId(map.map()) && cell.length == 3;
        marker = isWhole
                ? new Marker(
                        map,
                        new Cell(cell[0], cell[1], cell[2]),
                        tag.getString(PROP),
                        tag.getString(SEEN).isEmpty())
                : null;
        announce();
    }

    @Override
    public void saveAdditional(CompoundTag tag, HolderLookup.Provider registries) {
        super.saveAdditional(tag, registries);
        if (marker == null) {
            return;
        }
        Cell cell = marker.cell();
        tag.putString(CAMPAIGN, marker.map().campaign());
        tag.putString(MAP, marker.map().map());
        tag.putIntArray(CELL, new int[] {cell.x(), cell.y(), cell.z()});
        if (!marker.isPasted()) {
            tag.putString(SEEN, "yes");
        }
        if (!marker.prop().isEmpty()) {
            tag.putString(PROP, marker.prop());
        }
    }

    private static boolean isId(String text) {
        return !text.isEmpty() && text.length() <= LONGEST_ID;
    }

    private void announce() {
        Dimensions.of(getLevel()).ifPresent(dimension -> dimension.markerLoaded(Positions.cell(getBlockPos())));
    }
}

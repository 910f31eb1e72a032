package src2mc.neoforge;

import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.EntityBlock;
import net.minecraft.world.level.block.RenderShape;
import net.minecraft.world.level.block.entity.BlockEntity;
import net.minecraft.world.level.block.state.BlockBehaviour;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.block.state.StateDefinition;
import net.minecraft.world.level.block.state.properties.BooleanProperty;

/** An anchor or a root. It can be seen only as a placeholder, while its map is not loaded. */
final class MarkerBlock extends MapBlock implements EntityBlock {
    static final BooleanProperty PLACEHOLDER = BooleanProperty.create("placeholder");

    MarkerBlock(src2mc.core.world.Block kind, BlockBehaviour.Properties properties) {
        super(kind, properties);
        registerDefaultState(defaultBlockState().setValue(PLACEHOLDER, false));
    }

    @Override
    public void createBlockStateDefinition(StateDefinition.Builder<Block, BlockState> builder) {
        builder.add(PLACEHOLDER);
    }

    @Override
    public RenderShape getRenderShape(BlockState state) {
        return state.getValue(PLACEHOLDER) ? RenderShape.MODEL : RenderShape.INVISIBLE;
    }

    @Override
    public BlockEntity newBlockEntity(BlockPos pos, BlockState state) {
        return new MarkerEntity(pos, state);
    }
}

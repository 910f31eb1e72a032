package src2mc.core.logic.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Text;

/** {@code logic_branch_listener}: fires when its branches come to be all true, all false or mixed. */
final class BranchListener extends Entity {
    static final String CHANGED = "_onlogicbranchchanged";
    private static final List<String> KEYS = Numbered.sixteen("branch");

    private List<Branch> branches = new ArrayList<>();
    private String lastFired = "";

    BranchListener(Birth birth) {
        super(birth);
    }

    @Override
    protected void activate() {
        for (String key : KEYS) {
            for (Entity entity : logic.targets(Text.lower(keys.text(key)), new Input("", null, this))) {
                if (entity instanceof Branch branch) {
                    branch.addListener(this);
                    branches.add(branch);
                }
            }
        }
    }

    @Override
    protected Consumer<Input> input(String input) {
        return switch (input) {
            case "test" -> in -> report(in, true);
            case CHANGED -> in -> report(in, false);
            default -> super.input(input);
        };
    }

    private void report(Input in, boolean isAsked) {
        boolean hasTrue = branches.stream().anyMatch(Branch::isTrue);
        boolean hasFalse = !branches.stream().allMatch(Branch::isTrue);
        String output = hasTrue == hasFalse ? "onmixed" : hasTrue ? "onalltrue" : "onallfalse";
        if (isAsked || !output.equals(lastFired)) {
            lastFired = output;
            fire(output, in.activator());
        }
    }
}

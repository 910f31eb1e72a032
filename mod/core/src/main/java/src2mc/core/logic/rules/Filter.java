package src2mc.core.logic.rules;

import java.util.function.Consumer;
import src2mc.core.logic.Birth;
import src2mc.core.logic.Entity;
import src2mc.core.logic.Input;
import src2mc.core.logic.Logic;
import src2mc.core.logic.Player;

/** {@code filter_*}: decides who may set off a trigger, and what may do damage. */
public final class Filter extends Entity {
    private static final int NO_DAMAGE = -1;
    private static final int MOST_PARTS = 5;
    /** Filters may name one another in a cycle, so one question asks only so many. */
    private static final int MOST_ASKED = 64;

    private static final float PLAYER_MASS = 85;
    /** Teams 0 and 1 are the unassigned and the spectators. */
    private static final int FIRST_PLAYING_TEAM = 2;

    private static final class Question {
        private final Entity subject;
        private final int damageType;
        private int asked;

        Question(Entity subject, int damageType) {
            this.subject = subject;
            this.damageType = damageType;
        }
    }

    private final String kind;
    private boolean isNegated;

    Filter(Birth birth) {
        super(birth);
        kind = className();
        isNegated = keys.isOn("negated");
    }

    /** Everything passes where the name is empty, or is no filter's. {@code entity} may be null. */
    public static boolean passes(Logic logic, String filterName, Entity entity) {
        return passesDamage(logic, filterName, entity, NO_DAMAGE);
    }

    /** The same for a {@code damagefilter}, with Source's {@code DMG_} bits. */
    public static boolean passesDamage(Logic logic, String filterName, Entity attacker, int damageType) {
        return filterName.isEmpty()
                || !(logic.first(filterName) instanceof Filter filter)
                || filter.answer(new Question(attacker, damageType));
    }

    @Override
    protected Consumer<Input> input(String input) {
        return input.equals("testactivator") ? this::test : super.input(input);
    }

    @Override
    protected void keyChanged(String key) {
        super.keyChanged(key);
        isNegated = keys.isOn("negated");
    }

    private void test(Input in) {
        fire(answer(new Question(in.activator(), NO_DAMAGE)) ? "onpass" : "onfail", in.activator());
    }

    private boolean answer(Question question) {
        return ++question.asked <= MOST_ASKED && matches(question) != isNegated;
    }

    private boolean matches(Question question) {
        return switch (kind) {
            case "filter_base" -> true;
            case "filter_multi" -> combine(question);
            case "filter_damage_type" ->
                question.damageType == NO_DAMAGE || question.damageType == keys.integer("damagetype");
            default -> question.subject != null && describes(question.subject);
        };
    }

    private boolean describes(Entity subject) {
        return switch (kind) {
            case "filter_activator_name" -> isNamed(subject, keys.text("filtername"));
            case "filter_activator_class" -> fits(keys.text("filterclass"), subject.className());
            case "filter_activator_model" ->
                keys.text("model").equalsIgnoreCase(subject.keys().text("model"));
            case "filter_activator_team" -> isOnTeam(subject, keys.integer("filterteam"));
            case "filter_activator_mass_greater" ->
                subject instanceof Player && PLAYER_MASS > keys.number("filtermass");
            // filter_enemy passes only an NPC's enemies.
            default -> false;
        };
    }

    private boolean combine(Question question) {
        boolean isAny = keys.isOn("filtertype");
        for (int part = 1; part <= MOST_PARTS; part++) {
            if (logic.first(keys.text("filter0" + part)) instanceof Filter filter && filter.answer(question) == isAny) {
                return isAny;
            }
        }
        return !isAny;
    }

    /** Players choose no team, so each is on the first. */
    private static boolean isOnTeam(Entity subject, int team) {
        boolean isUnset = subject instanceof Player && !subject.keys().has("teamnum");
        return team == (isUnset ? FIRST_PLAYING_TEAM : subject.keys().integer("teamnum"));
    }

    private static boolean isNamed(Entity subject, String pattern) {
        return pattern.equalsIgnoreCase("!player") ? subject instanceof Player : fits(pattern, subject.name());
    }

    private static boolean fits(String pattern, String name) {
        int star = pattern.indexOf('*');
        return star < 0 ? pattern.equalsIgnoreCase(name) : name.regionMatches(true, 0, pattern, 0, star);
    }
}

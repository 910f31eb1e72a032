package src2mc.core.logic.movers;

import src2mc.core.logic.Entity;

/** What a player's attack can hit. */
public interface Damageable {
    /** @param attacker may be null */
    void damage(double points, Entity attacker);
}

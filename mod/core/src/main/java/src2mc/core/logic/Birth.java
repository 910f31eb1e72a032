package src2mc.core.logic;

/**
 * What an entity is made from.
 *
 * @param id never used again in this run of the map. The map's own entities have their indices
 * @param source its index in the map's entities, or that of its original; -1 if the map does not have it
 */
public record Birth(Logic logic, int id, int source, Keys keys) {}

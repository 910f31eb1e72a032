package src2mc.core.logic;

/**
 * What an input is given.
 *
 * @param value the connection's parameter, else the output's value, else empty
 * @param activator who set the chain off, or null
 * @param caller whose output this is, or null
 */
public record Input(String value, Entity activator, Entity caller) {
    public float number() {
        return Text.number(value);
    }

    public int integer() {
        return Text.integer(value);
    }

    public boolean isOn() {
        return integer() != 0;
    }
}

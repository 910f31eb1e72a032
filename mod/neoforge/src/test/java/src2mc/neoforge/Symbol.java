package src2mc.neoforge;

/** A class or a member, as class files name it. A class has an empty name and descriptor. */
record Symbol(String owner, String name, String descriptor) {
    static Symbol ofClass(String name) {
        return new Symbol(name, "", "");
    }

    @Override
    public String toString() {
        return name.isEmpty() ? owner : owner + "." + name + " " + descriptor;
    }
}

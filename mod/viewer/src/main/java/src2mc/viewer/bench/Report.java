package src2mc.viewer.bench;

import java.util.Locale;
import java.util.function.Consumer;

/** A Markdown table of figures beside their targets. Rows are printed as they are measured. */
final class Report {
    private final Consumer<String> out;

    Report(Consumer<String> out) {
        this.out = out;
        out.accept("| Case | Measured | Target | Result |");
        out.accept("| --- | --- | --- | --- |");
    }

    void note(String name, String measured) {
        out.accept("| %s | %s |  |  |".formatted(name, measured));
    }

    void judge(String name, String measured, String target, boolean isMet) {
        out.accept("| %s | %s | %s | %s |".formatted(name, measured, target, isMet ? "met" : "MISSED"));
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    static String time(double seconds) {
        return seconds >= 1 ? format("%.2f s", seconds) : format("%.1f ms", seconds * 1e3);
    }

    static double secondsOf(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }
}

package src2mc.core.bundle;

import java.util.Locale;

/** Why a bundle is refused. The codes are stable. */
public enum Fault {
    READ_FAILED("check that the file is there, and that the disk for temporary files has room"),
    NOT_A_BUNDLE("copy the .src2mc file again, or rebuild it"),
    UNSAFE_PATH("do not use this bundle: src2mcc writes no such name"),
    LIMIT_EXCEEDED("build fewer maps into one campaign, or give Java more memory"),
    HASH_MISMATCH("copy the .src2mc file again, or rebuild it"),
    UNSUPPORTED_VERSION("update the mod"),
    BAD_REFERENCE("rebuild the bundle"),
    CORRUPT_TABLE("rebuild the bundle");

    private final String advice;

    Fault(String advice) {
        this.advice = advice;
    }

    public String code() {
        return "src2mc::" + name().toLowerCase(Locale.ROOT);
    }

    public String advice() {
        return advice;
    }

    /** Throws this fault unless the condition holds. */
    public void unless(boolean condition, String cause) {
        if (!condition) {
            throw because(cause);
        }
    }

    public BundleException because(String cause) {
        return new BundleException(this, null, cause);
    }
}

package src2mc.viewer;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Something that ends the viewer. The message has a stable code, the cause and what to do. */
final class Failure extends Exception {
    Failure(String code, String causeAndAdvice) {
        this("src2mc::" + code + ": " + causeAndAdvice);
    }

    /** For messages that have their codes already. */
    Failure(String message) {
        super(message);
    }

    static Failure ofFile(String code, Path file, IOException failed, String advice) {
        String cause =
                switch (failed) {
                    case NoSuchFileException absent -> "no such file or folder";
                    case AccessDeniedException denied -> "permission is denied";
                    case FileSystemException other -> other.getReason();
                    default -> failed.getMessage();
                };
        return new Failure(code, file + ": " + cause + "; " + advice);
    }
}

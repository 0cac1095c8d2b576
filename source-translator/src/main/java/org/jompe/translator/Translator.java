package org.jompe.translator;

/** Translates one source file at a time. It needs no class path, keeps no state and may be called from any thread. */
public final class Translator {
    private Translator() {}

    /**
     * Translates the text of a source file.
     *
     * @param file the file's path as diagnostics should show it
     */
    public static Translation translate(String file, String text) {
        return new Translation.Untouched();
    }
}

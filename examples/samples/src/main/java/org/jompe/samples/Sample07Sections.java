package org.jompe.samples;

import java.util.Arrays;
import java.util.List;

/**
 * {@code sections} runs a fixed number of different jobs side by side, each once. They hand back their results in
 * ordinary locals, which are ready when the construct ends.
 */
public final class Sample07Sections {
    public static void main(String[] args) {
        String text = "the quick brown fox jumps over the lazy dog";
        long letters;
        int words;
        List<String> vocabulary;

        // #omp parallel sections
        {
            // #omp section
            letters = text.chars().filter(Character::isLetter).distinct().count();
            // #omp section
            words = text.split(" ", -1).length;
            // #omp section
            vocabulary = Arrays.stream(text.split(" ", -1)).distinct().sorted().toList();
        }

        System.out.printf("%d different letters in %d words from %s%n", letters, words, vocabulary);
        if (letters != 26 || words != 9 || vocabulary.size() != 8) {
            throw new AssertionError("a section did not run");
        }
    }
}

package org.jompe.analysis.dvs.outline;

import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jompe.analysis.dvs.probe.JompeProbe;
import org.jompe.translator.source.Problem;

/** A program's sites, and how they stand to each other in its text. */
public final class Outline {
    /** A long chain of {@code +} or {@code else if} is as deep a tree as it is long. */
    private static final Executor ON_DEEP_STACK = work -> new Thread(null, work, "jompe-outline", 256L << 20).start();

    private static final String PROBE = JompeProbe.class.getSimpleName();

    /**
     * A source file.
     *
     * @param location its package's folders, then its name
     */
    public record Source(String location, String text) {}

    /** Of those at one offset, the ends of statements come first, from the inside out. */
    private record Insertion(int offset, int rank, String text) {}

    private final List<Source> sources;
    private final List<Site> sites = new ArrayList<>();
    private final Map<Integer, List<Site>> sitesByFile;
    private final Map<Integer, FileOutline> files = new HashMap<>();

    private Outline(List<Source> sources, Consumer<String> warnings) {
        this.sources = sources;
        List<ParsedFile> parsed = new ArrayList<>();
        for (int index = 0; index < sources.size(); index++) {
            Source source = sources.get(index);
            String location = source.location.replace(File.separatorChar, '/');
            try {
                parsed.add(new ParsedFile(index, source.text, location));
            } catch (Problem problem) {
                warnings.accept(location + ":" + problem.place().line() + ": warning: " + problem.getMessage()
                        + "; this file is timed only through its callers");
            }
        }
        var calls = new CallGraph(parsed);
        parsed.forEach(file -> files.put(file.index, new FileOutline(file, calls, sites)));
        sitesByFile =
                sites.stream().collect(Collectors.groupingBy(site -> site.span().file()));
    }

    /** Reads sources that compile. */
    public static Outline of(List<Source> sources, Consumer<String> warnings) {
        return CompletableFuture.supplyAsync(() -> new Outline(sources, warnings), ON_DEEP_STACK)
                .join();
    }

    /** Returns the sites, each at the index of its id. */
    public List<Site> sites() {
        return List.copyOf(sites);
    }

    /** Returns the bodies of methods and lambdas, and the blocks within basic parts. */
    public Stream<Part> roots() {
        return files.values().stream().flatMap(file -> file.roots.stream());
    }

    /** Returns whether a {@code region} can govern the statements. */
    public boolean admitsRegion(Span span) {
        return Objects.requireNonNull(files.get(span.file())).admitsRegion(span);
    }

    /** Returns the text of a source with probes at some of the sites, and each line where it was. */
    public String instrument(int file, Set<Integer> probed) {
        String text = sources.get(file).text;
        List<Insertion> insertions = new ArrayList<>();
        sitesByFile.getOrDefault(file, List.of()).stream()
                .filter(site -> probed.contains(site.id()))
                .forEach(site -> insertions.addAll(probeAround(site)));
        if (insertions.isEmpty()) {
            return text;
        }
        // An import, since a variable named org would hide the package.
        ParsedFile parsed = Objects.requireNonNull(files.get(file)).file;
        int top = parsed.unit.getPackageDeclaration().map(parsed::end).orElse(0);
        insertions.add(new Insertion(top, 0, "import " + JompeProbe.class.getName() + "; "));
        insertions.sort(Comparator.comparingInt(Insertion::offset).thenComparingInt(Insertion::rank));
        var out = new StringBuilder();
        int copied = 0;
        for (Insertion insertion : insertions) {
            out.append(text, copied, insertion.offset).append(insertion.text);
            copied = insertion.offset;
        }
        return out.append(text, copied, text.length()).toString();
    }

    private static List<Insertion> probeAround(Site site) {
        String enter = "int probe$" + site.id() + " = " + PROBE + ".enter(" + site.id() + "); ";
        String exit = " " + PROBE + ".exit(probe$" + site.id() + ");";
        Span span = site.span();
        return List.of(
                new Insertion(span.start(), 0, site.wrappable() ? "{ " + enter + "try { " : enter),
                new Insertion(span.end(), -span.start(), site.wrappable() ? " } finally {" + exit + " } }" : exit));
    }
}

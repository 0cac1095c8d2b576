package org.jompe.translator.lower;

import com.github.javaparser.JavaToken;
import java.util.List;
import org.jompe.translator.directive.DirectiveKind;
import org.jompe.translator.model.Construct;
import org.jompe.translator.source.Tokens;

/** Makes sections the iterations of a loop. Their block becomes a chain of {@code if}s, cut at each {@code section}. */
final class SectionsHeader implements LoopHeader {
    /** The handle that holds the code for a {@code section} directive. */
    static final String CUT = "cut";

    private final Construct construct;
    private final Emitter emitter;

    SectionsHeader(Construct construct, Emitter emitter) {
        this.construct = construct;
        this.emitter = emitter;
    }

    @Override
    public String trips() {
        return Integer.toString(cuts(construct).size() + 1);
    }

    @Override
    public String open(String share, String labels, Context inside) {
        String index = inside.fresh("section", emitter.names);
        List<Construct> cuts = cuts(construct);
        construct.children().forEach(child -> inside.setHandle(child, CUT, ""));
        for (int cut = 0; cut < cuts.size(); cut++) {
            inside.setHandle(cuts.get(cut), CUT, "} else if (%s == %s) { ".formatted(index, cut + 1));
        }
        return LoopHeader.overRun(index, share, emitter, inside) + " if (" + index + " == 0)";
    }

    /** Returns the directives that start a section after the first, which needs none. */
    private static List<Construct> cuts(Construct sections) {
        List<Construct> children = sections.children();
        JavaToken brace = Tokens.first(sections.statement());
        return children.stream()
                .filter(child -> child.kind() == DirectiveKind.SECTION)
                .filter(child ->
                        !(child.equals(children.get(0)) && Tokens.same(Tokens.previousCode(child.first()), brace)))
                .toList();
    }
}

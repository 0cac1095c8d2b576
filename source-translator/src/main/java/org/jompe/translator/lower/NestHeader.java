package org.jompe.translator.lower;

import java.util.ArrayList;
import java.util.List;
import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Loop;

/** The headers of collapsed loops. A run is walked a row at a time, so the innermost loop stays a plain counted one. */
final class NestHeader implements LoopHeader {
    private final Construct construct;
    private final Emitter emitter;
    private final List<Counter> counters;
    private final List<String> witnesses = new ArrayList<>();
    private final boolean ragged;
    private final String nest;

    NestHeader(Construct construct, Loop.Nest loops, String site, Emitter emitter, Context outside, StringBuilder out) {
        this.construct = construct;
        this.emitter = emitter;
        counters = loops.levels().stream()
                .map(level -> new Counter(construct, level, site, emitter))
                .toList();
        ragged = loops.isRagged();
        String made = "%s.%sNest(%s)".formatted(site, ragged ? "ragged" : "rectangular", counters.size());
        nest = emitter.declare("var", "nest", made, outside, out);
        for (Counter counter : counters) {
            witnesses.add(counter.declareWitness(outside, out));
            outside.bind(counter.variable, witnesses.get(witnesses.size() - 1), Context.Storage.PLAIN);
        }
        out.append("{ ");
        describe(0, outside.nested(), out);
        out.append("} ");
    }

    /** Tells the runtime of each level, for a ragged nest once per iteration of the levels around it. */
    private void describe(int level, Context context, StringBuilder out) {
        Counter counter = counters.get(level);
        Counter.Values values = counter.evaluate(context, out);
        out.append("%s.enter(%s, %s, %s, %s); ".formatted(nest, level, values.start(), values.step(), values.trips()));
        if (level == counters.size() - 1) {
            return;
        }
        if (ragged) {
            out.append("while (%s.advance(%s)) { ".formatted(nest, level));
            out.append("%s %s = %s; ".formatted(counter.type, counter.bind(context), valueIn(nest, level)));
        }
        describe(level + 1, context, out);
        out.append(ragged ? "} " : "");
    }

    @Override
    public String trips() {
        return nest + ".trips()";
    }

    @Override
    public String perThread(Context inside) {
        StringBuilder out = new StringBuilder();
        inside.setHandle(construct, "rows", emitter.declare("var", "rows", nest + ".rows()", inside, out));
        return out.toString();
    }

    @Override
    public String open(String share, String labels, Context inside) {
        String rows = inside.handle(construct, "rows");
        StringBuilder out = new StringBuilder("for (%1$s.start(%2$s); %1$s.next(); ) { ".formatted(rows, share));
        int inner = counters.size() - 1;
        for (int level = 0; level < inner; level++) {
            out.append("%s %s = %s; "
                    .formatted(counters.get(level).type, counters.get(level).bind(inside), valueIn(rows, level)));
        }
        return out
                + counters.get(inner)
                        .loopOver(
                                valueIn(rows, inner),
                                rows + ".count()",
                                rows + ".step()",
                                witnesses.get(inner),
                                labels,
                                inside);
    }

    @Override
    public String close() {
        return " }";
    }

    @Override
    public String finish(Context outside) {
        StringBuilder out = new StringBuilder();
        for (int level = 0; level < counters.size(); level++) {
            String guard = level == 0 ? "" : " if (%s.reaches(%s))".formatted(nest, level);
            String end = counters.get(level).narrow("%s.after(%s)".formatted(nest, level), witnesses.get(level));
            counters.get(level)
                    .originalToAssign(outside)
                    .ifPresent(original -> out.append("%s %s = %s;".formatted(guard, original, end)));
        }
        return out.toString();
    }

    private String valueIn(String holder, int level) {
        return counters.get(level).narrow("%s.value(%s)".formatted(holder, level), witnesses.get(level));
    }
}

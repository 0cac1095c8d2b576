package org.jompe.translator.lower;

import org.jompe.translator.model.Loop;

/** The header of an enhanced {@code for}. */
final class EachHeader implements LoopHeader {
    private final Loop.Each loop;
    private final Emitter emitter;
    private final String helper;
    private final String elements;

    EachHeader(Loop.Each loop, Emitter emitter, Context outside, StringBuilder out) {
        this.loop = loop;
        this.emitter = emitter;
        helper = emitter.names.runtime("OmpElements");
        elements = emitter.declare(
                "var", "elements", helper + ".of(" + emitter.moved(loop.elements(), outside) + ")", outside, out);
    }

    @Override
    public String trips() {
        return helper + ".count(" + elements + ")";
    }

    @Override
    public String open(String share, String labels, Context inside) {
        String index = inside.fresh("index", emitter.names);
        return labels
                + LoopHeader.overRun(index, share, emitter, inside)
                + " { %s = %s.at(%s, %s);".formatted(emitter.moved(loop.variable(), inside), helper, elements, index);
    }

    @Override
    public String close() {
        return " }";
    }
}

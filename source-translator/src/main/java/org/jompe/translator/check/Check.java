package org.jompe.translator.check;

import org.jompe.translator.model.Construct;
import org.jompe.translator.model.Uses;
import org.jompe.translator.source.Problems;

/** One rule. */
interface Check {
    /** Reports each way in which a construct breaks the rule. */
    void check(Construct construct, Uses uses, Problems problems);
}

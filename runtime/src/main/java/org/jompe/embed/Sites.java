package org.jompe.embed;

import org.jompe.lowered.Site;

/** A site for each class of body. A lambda has a class of its own, so that is a site for each place in the source. */
final class Sites extends ByClass<Site<Throwable>> {
    private static final Sites BY_CLASS = new Sites();

    private Sites() {}

    static Site<Throwable> of(Class<?> body) {
        return BY_CLASS.valueOf(body);
    }

    @Override
    Site<Throwable> create(Class<?> body) {
        return new Site<>(body.getName(), Site.CALLS_OUT | Site.NESTS);
    }
}

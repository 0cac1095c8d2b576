class UnsetOriginalCheck {
    int f(int[] a) {
        int last, kept;
        //#omp parallel for private(last) lastprivate(kept)
        for (int i = 0; i < 9; i++) last = kept = a[i];
        return last + kept;
/*             ^ add `lastprivate(last)` */
    }

    int byDefault() {
        int blank;
        //#omp parallel default(firstprivate)
        blank = 1;
        return blank;
/*             ^ assigns only private copies */
    }
}

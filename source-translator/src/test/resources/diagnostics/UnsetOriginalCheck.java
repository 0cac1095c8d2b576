class UnsetOriginalCheck {
    int f(int[] a) {
        int last, kept;
        //#omp parallel for private(last) lastprivate(kept)
        for (int i = 0; i < 9; i++) last = kept = a[i];
        return last + kept;
/*             ^ add `lastprivate(last)` */
    }
}

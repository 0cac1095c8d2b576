class SharedWriteCheck {
    int field;

    void f(int[] a, int sum, int peak, int least, int j, int state, int inner, String text) {
        //#omp parallel for
        for (int i = 0; i < 9; i++) {
            sum -= a[i];
/*          ^ add `reduction(+:sum)` */
            if (a[i] > peak) peak = a[i];
/*                           ^ add `reduction(max:peak)` */
            least = Math.min(least, a[i]);
/*          ^ add `reduction(min:least)` */
            for (j = 0; j < i; j++) field++;
/*               ^ add `private(j)` */
            if (i == 1) state = 1;
/*                      ^ `state` is written by every iteration */
            if (i == 2) state = 2;
            text += i;
/*          ^ `critical` block */
            //#omp parallel for reduction(+:inner)
/*                                          ^ of the outer loop too */
            for (int k = 0; k < 9; k++) inner++;
        }
    }

    int fixes(int[] a, int hash, int next, int last, java.math.BigInteger big) {
        //#omp parallel for
        for (int i = 0; i < 9; i++) {
            hash = hash * 31 + i;
/*          ^ `critical` block */
            a[next++] = i;
/*            ^ `critical` block */
            big = big.negate();
/*          ^ `critical` block */
            last = i;
/*          ^ add `lastprivate(last)` */
        }
        return last;
    }

    void constants(int[] a, byte flag, int mask, int count) {
        //#omp parallel for
        for (int i = 0; i < 9; i++) {
            flag = (byte) -1;
            mask = 1 << 3;
            if (a[i] < 0) count = 0;
            //#omp critical
            count++;
        }
    }
}

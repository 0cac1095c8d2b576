class LostTaskWriteCheck {
    int f(int result, int sum, int scratch, int meant) {
        //#omp task firstprivate(meant)
        result = scratch = meant = 1;
/*      ^ add `shared(result)` */
        //#omp task
        scratch = 2;
        //#omp taskloop
        for (int i = 0; i < 9; i++) sum += i;
/*                                  ^ add `reduction(+:sum)` */
        //#omp taskwait
        scratch = 0;
        return result + sum + scratch + meant;
    }

    int g(int count, int other, boolean early) {
        //#omp task
        count = 4;
/*      ^ add `shared(count)` */
        count = count + 1;
        if (early) {
            //#omp task
            other = 1;
        } else {
            return other;
        }
        return 0;
    }
}

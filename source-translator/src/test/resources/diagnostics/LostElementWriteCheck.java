import java.util.function.IntSupplier;

class LostElementWriteCheck {
    int[] field;

    void lost(int[] out, int[][] rows, int n) {
        //#pragma omp parallel for default(none) firstprivate(out, n)
        for (int i = 0; i < n; i++) out[i] = i;
/*                                  ^ use `shared(out)` */
        //#omp parallel firstprivate(rows, this.field)
        for (int i = 0; i < rows.length; i++) {
            rows[i][0] += n;
/*          ^ this write is lost */
            field[i]++;
/*          ^ use `shared(this.field)` */
        }
        //#omp task firstprivate(out)
        {
            //#omp task
            out[0] = 1;
/*          ^ this write is lost */
        }
    }

    void seen(int[] a, int[] b, int[] c, int[] d, int[] e, int[] unused, int[][] rows, int[][] others) {
        //#omp parallel firstprivate(a, b, c, d, e, unused, rows, others)
        {
            a[0] = a[1];
            b[0] = 1;
            lost(b, null, c[0]++);
            IntSupplier next = () -> d[0]++;
            e = field;
            e[0] = 1;
            rows[0] = field;
            rows[0][0] = 1;
            int[] row = others[0];
            others[0][0] = 1;
        }
        //#omp task firstprivate(a)
        {
            a[0] = 1;
            //#omp task
            System.out.println(a[0]);
        }
        //#omp parallel for firstprivate(a) lastprivate(a)
        for (int i = 0; i < 9; i++) a[0] = i;
    }
}

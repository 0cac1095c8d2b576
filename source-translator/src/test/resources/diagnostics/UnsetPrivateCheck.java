class UnsetPrivateCheck {
    void f(int[] scratch) {
        //#omp parallel for private(scratch)
        for (int i = 0; i < 9; i++) scratch[0] = i;
/*                                  ^ use `firstprivate(scratch)` */
    }
}

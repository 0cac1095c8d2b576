class ThreadPrivateCheck {
    static int open;
    private static int own;
    //#omp threadprivate(open, own)
/*                       ^ `private static` */

    void f() {
        //#omp parallel shared(own)
/*                             ^ each thread has its own already */
        own++;
    }
}

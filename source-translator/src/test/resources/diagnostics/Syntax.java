class Syntax {
    void f() {
        //#omp region
        int x = = 1;
/*              ^ syntax error: unexpected `=` */
    }
}

class FinalFieldCheck {
    final int size;

    FinalFieldCheck() {
        //#omp single
        size = 1;
/*      ^ a final field */
    }
}

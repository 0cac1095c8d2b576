class EarlyExitCheck {
    final int size;

    EarlyExitCheck(boolean empty) {
        //#omp region
/*             ^ put both assignments in the region */
        if (empty) {
            size = 0;
            return;
        }
        size = 1;
    }
}

class LeakedBindingCheck {
    int f(Object value) {
        //#omp region
/*             ^ declares `text`, which line 6 uses */
        if (!(value instanceof String text)) return 0;
        return text.length();
    }
}

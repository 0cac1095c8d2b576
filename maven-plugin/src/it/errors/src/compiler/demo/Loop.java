package demo;

class Loop {
    void fill(int[] values) {
        //#omp parallel for
        for (int i = 0; i < values.length; i++) {
            values[i] = "text";
        }
    }
}

package demo;

class Misspelt {
    void fill(int[] values) {
        //#omp parallel for shedule(static)
        for (int i = 0; i < values.length; i++) {
            values[i] = i;
        }
    }
}

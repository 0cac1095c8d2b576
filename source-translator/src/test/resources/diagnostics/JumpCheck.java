class JumpCheck {
    int f(int n) {
        outer:
        while (n > 0) {
            //#omp parallel for
            own: for (int i = 0; i < n; i++) {
                if (i == 0) break;
/*                          ^ `break` cannot leave */
                if (i == 1) break own;
/*                          ^ `break` cannot leave */
                if (i == 2) continue outer;
/*                          ^ `continue` cannot leave */
                if (i == 3) return i;
/*                          ^ `return` cannot leave */
                if (i == 4) continue own;
                do { break; } while (true);
                Runnable fine = () -> { return; };
            }
        }
        return switch (n) {
            default -> {
                //#omp parallel for
                for (int i = 0; i < n; i++) yield i;
/*                                          ^ `yield` cannot leave */
                yield 0;
            }
        };
    }

    void pastAnInnerLoop() {
        outer: while (true) {
            //#omp task
            while (true) break outer;
/*                       ^ `break` cannot leave a `task` */
        }
    }
}

import java.io.IOException;
import java.sql.SQLException;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;

class Exceptions {
    public static void main(String[] args) throws Exception {
        IOException thrown = new IOException();
        try {
            preciseThrows(thrown);
            assert false;
        } catch (IOException e) {
            assert e == thrown;
        } catch (SQLException e) {
            assert false;
        }
        othersAreSuppressed();
        theRestIsCancelled();
        stackTracesKeepTheirLines();
        Callable<Integer> inLambda = () -> {
            //#omp parallel for
            for (int i = 0; i < 4; i++) Thread.sleep(0);
            return 1;
        };
        assert inLambda.call() == 1;
    }

    static void preciseThrows(IOException thrown) throws IOException, SQLException {
        //#omp region
        //#omp parallel for
        for (int i = 0; i < 100; i++) {
            // A comment and a text block have to fit on the one line of the dead copy.
            String text = """
                a "b" \
                c
                """;
            try {
                //#omp parallel for
                for (int j = 0; j < i; j++) {
                    if (j == 200) throw new InterruptedException(text);
                    if (j == 300) throw new SQLException();
                    if (j == 70) throw thrown;
                }
            } catch (InterruptedException e) {
                assert false;
            }
        }
    }

    static void othersAreSuppressed() throws InterruptedException {
        CountDownLatch allIn = new CountDownLatch(3);
        try {
            //#omp parallel for num_threads(3) schedule(static)
            for (int i = 0; i < 3; i++) {
                allIn.countDown();
                allIn.await();
                throw new IllegalStateException();
            }
        } catch (IllegalStateException e) {
            assert e.getSuppressed().length == 2;
        }
    }

    static void theRestIsCancelled() {
        AtomicLong ran = new AtomicLong();
        try {
            //#omp parallel for
            for (long i = 0; i < Long.MAX_VALUE; i++) {
                if (ran.incrementAndGet() == 1) throw new ArithmeticException();
            }
            assert false;
        } catch (ArithmeticException e) {
            assert e.getSuppressed().length == 0;
        }
    }

    static void stackTracesKeepTheirLines() {
        //#omp parallel for num_threads("".length() + 2)
        for (int i = 0;
                i < """
                    ab""".length();
                i++) {
            assert new Throwable().getStackTrace()[0].getLineNumber() == 84;
        }
    }
}

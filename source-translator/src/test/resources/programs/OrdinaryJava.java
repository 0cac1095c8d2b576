import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;

class OrdinaryJava {
    static int text;

    static class Math {}

    static class Throwable {}

    static class OmpRelation {}

    interface Summing {
        default int upTo(int n) {
            int sum = 0;
            //#omp parallel for reduction(+:sum)
            for (int i = 0; i < n; i++) sum += i;
            return sum;
        }
    }

    record Box<T extends Comparable<T>>(T[] items, int count) implements Summing {
        Box {
            //#omp parallel for reduction(+:count)
            for (T item : items) count += item.compareTo(items[0]) > 0 ? 1 : 0;
        }
    }

    static class Table {
        static final int[] SQUARES = new int[1000];

        static {
            //#omp parallel for num_threads(3) schedule(static)
            for (int i = 0; i < 1000; i++) SQUARES[i] = i * i;
            for (int round = 0; round < 3; round++) forEach(i -> SQUARES[i]++);
        }
    }

    static void forEach(IntConsumer action) {
        //#omp parallel for num_threads(2) schedule(static)
        for (int i = 0; i < 1000; i++) action.accept(i);
    }

    public static void main(String[] args) throws Exception {
        forEach(i -> {});
        Thread.sleep(1);
        assert Table.SQUARES[999] == 998_004;
        Box<String> box = new Box<>(new String[] {"b", "a", "c"}, 0);
        assert box.count() == 1 && box.upTo(5) == 10;
        hostileNames();
        localEnums();
        assert patterns("abc") == 3;
        methodReferences();
    }

    static void hostileNames() {
        int loop$ = 1, share$ = 2, end$ = 3, größe = 0, größe$ = 4;
        größe$++;
        //#omp parallel for reduction(+:größe)
        for (int 変数 = 0; 変数 < 2; 変数++) größe += loop$ + share$ + end$ + größe$;
        assert größe == 22;
    }

    static void localEnums() {
        enum Size { SMALL, LARGE;
            int weigh() {
                int sum = 0;
                //#omp parallel for reduction(+:sum)
                for (Size size : values()) sum += size.ordinal() + ordinal();
                return sum;
            }
        }
        IntUnaryOperator inSwitch = n -> switch (n) {
            case 0 -> 0;
            default -> {
                int sum = 0;
                //#omp parallel for reduction(+:sum)
                for (int i = 0; i < n; i++) sum += switch (i) { case 0 -> { yield 5; } default -> 1; };
                yield sum;
            }
        };
        assert Size.LARGE.weigh() == 3 && inSwitch.applyAsInt(3) == 7;
    }

    static int patterns(Object value) {
        if (!(value instanceof String text)) return -1;
        text = text.trim();
        int count = 0;
        //#omp parallel for reduction(+:count)
        for (int i = 0; i < text.length(); i++) count += text.charAt(i) > 0 && value instanceof CharSequence c ? c.length() / 3 : 0;
        return count;
    }

    static void methodReferences() {
        List<Integer> seen = new ArrayList<>();
        seen = Collections.synchronizedList(seen);
        //#omp parallel for
        for (int i = 0; i < 10; i++) List.of(i).forEach(seen::add);
        assert seen.size() == 10;
    }
}

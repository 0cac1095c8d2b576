package org.jompe.platform.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlacementTest {
    private final Placement eight = Placement.NONE.on(List.of(0, 4, 1, 5, 2, 6, 3, 7));

    @Test
    void equalPlacementsAreOneObject() {
        assertThat(Placement.NONE.clampedTo(512).on(eight.cpus())).isSameAs(eight.clampedTo(512));
        assertThat(eight.clampedTo(512).on(List.of()).clampedTo(Placement.UNCLAMPED))
                .isSameAs(Placement.NONE);
        assertThat(eight.forMember(Binding.CLOSE, 2, 4)).isSameAs(eight.forMember(Binding.SPREAD, 1, 4));
    }

    @ParameterizedTest
    @CsvSource({
        "CLOSE, 1, 0",
        "CLOSE, 3, 0 4 1",
        "CLOSE, 10, 0 0 4 1 5 2 2 6 3 7",
        "SPREAD, 2, 0 2",
        "SPREAD, 4, 0 1 2 3",
        "SPREAD, 7, 0 4 1 5 2 6 3",
        "PRIMARY, 3, 0 0 0"
    })
    void laysATeamOverThePlaces(Binding binding, int size, String cpus) {
        assertThat(IntStream.range(0, size)
                        .mapToObj(number -> eight.forMember(binding, number, size)
                                .cpus()
                                .get(0)
                                .toString()))
                .containsExactly(cpus.split(" "));
    }

    @Test
    void aNestedTeamStartsAtItsPrimarysPlaceAndKeepsTheClamp() {
        Placement last = eight.clampedTo(256).forMember(Binding.CLOSE, 63, 64);

        assertThat(last.forMember(Binding.CLOSE, 0, 2)).isSameAs(last);
        assertThat(last.forMember(Binding.CLOSE, 1, 2).place()).isZero();
        assertThat(last.forMember(Binding.CLOSE, 1, 2).clamp()).isEqualTo(256);
        assertThat(last.forMember(Binding.NONE, 0, 2)).isSameAs(last);
        assertThat(last.forMember(Binding.NONE, 1, 2)).isSameAs(eight.clampedTo(256));
    }
}

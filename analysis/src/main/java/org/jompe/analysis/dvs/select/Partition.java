package org.jompe.analysis.dvs.select;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jompe.analysis.dvs.profile.Region;
import org.jompe.analysis.dvs.programme.Cost;

/**
 * Picks regions that do not overlap, for the 0-1 programme: a directive within another gets no knob.
 *
 * <p>Put a price in joules on each second, and every region has a worth of its own: what its best setting saves, less
 * the price of the delay. A region then takes the place of those that it overlaps if it is worth more than they are. The
 * right price is the one at which the regions so picked just use up the time allowed.
 */
final class Partition {
    /** A smaller region is not worth a line of the user's source. */
    private static final double LEAST_SHARE = 0.005;

    /** Small regions leave the programme more freedom, so a large one has to be clearly better. */
    private static final double ADVANTAGE = 1.02;

    private static final int HALVINGS = 24;

    /** The range of prices, as multiples of the program's mean power. */
    private static final double LOWEST_PRICE = 1e-3;

    private static final double HIGHEST_PRICE = 1e4;

    /** A region, and the program's cost with it alone at each lower setting. */
    private record Option(Region region, BitSet sites, BitSet reach, List<Cost> costs) {
        boolean overlaps(Option other) {
            return sites.intersects(other.reach)
                    || reach.intersects(other.sites)
                    || region.span().overlaps(other.region.span());
        }
    }

    private record Offer(Option option, double worth, double delay) {}

    private final Cost baseline;
    private final List<Option> options;

    Partition(Forecast forecast) {
        baseline = forecast.baseline;
        options = forecast.profile.regions().stream()
                .filter(region -> region.placeable() && forecast.profile.shareOf(region) >= LEAST_SHARE)
                .sorted(Comparator.comparingDouble(forecast.profile::shareOf))
                .map(region -> new Option(
                        region,
                        bits(List.of(region.sites())),
                        bits(List.of(region.sites(), region.within())),
                        IntStream.range(0, forecast.top)
                                .mapToObj(setting -> forecast.with(List.of(new Choice(region, setting))))
                                .toList()))
                .toList();
    }

    /** Returns the picks just below and just above the right price, or one if they agree, each in the order of the text. */
    List<List<Region>> within(double limitSeconds) {
        double watts = baseline.joules() / baseline.seconds();
        double low = LOWEST_PRICE * watts;
        double high = HIGHEST_PRICE * watts;
        for (int halving = 0; halving < HALVINGS; halving++) {
            double price = Math.sqrt(low * high);
            if (baseline.seconds()
                            + pick(price).stream().mapToDouble(Offer::delay).sum()
                    > limitSeconds) {
                low = price;
            } else {
                high = price;
            }
        }
        return Stream.of(low, high)
                .map(price -> pick(price).stream()
                        .map(offer -> offer.option.region)
                        .sorted(Comparator.comparing(Region::span))
                        .toList())
                .distinct()
                .toList();
    }

    private List<Offer> pick(double price) {
        List<Offer> picked = new ArrayList<>();
        for (Option option : options) {
            Offer offer = offer(option, price);
            if (outbids(offer, picked)) {
                picked.removeIf(other -> other.option.overlaps(option));
                picked.add(offer);
            }
        }
        return picked;
    }

    private static boolean outbids(Offer offer, List<Offer> picked) {
        double rivals = 0;
        for (Offer other : picked) {
            if (other.option.overlaps(offer.option)) {
                rivals += other.worth;
                if (offer.worth <= ADVANTAGE * rivals) {
                    return false;
                }
            }
        }
        return true;
    }

    private Offer offer(Option option, double price) {
        Offer best = new Offer(option, 0, 0);
        for (Cost cost : option.costs) {
            double delay = cost.seconds() - baseline.seconds();
            double worth = baseline.joules() - cost.joules() - price * delay;
            if (worth > best.worth) {
                best = new Offer(option, worth, delay);
            }
        }
        return best;
    }

    private static BitSet bits(List<? extends Collection<Integer>> groups) {
        BitSet bits = new BitSet();
        groups.forEach(sites -> sites.forEach(bits::set));
        return bits;
    }
}

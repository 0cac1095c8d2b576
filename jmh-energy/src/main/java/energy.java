import org.jompe.jmh.EnergyProfiler;
import org.openjdk.jmh.profile.ProfilerException;

/** {@code -prof energy}. JMH knows a profiler that is not its own only by the full name of its class, hence this one's. */
@SuppressWarnings({"DefaultPackage", "IdentifierName"})
public final class energy extends EnergyProfiler {
    /** For JMH, with what follows the colon in {@code -prof energy:OPTIONS}. */
    public energy(String options) throws ProfilerException {
        super(options);
    }
}

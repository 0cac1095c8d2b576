import org.jompe.annotations.Region;

class MethodClauses {
    @Region(objective = "E : T < Math.abs(1 / fsp)")
/*                                            ^ did you mean `fps`? */
    void f(int fps) {}
}

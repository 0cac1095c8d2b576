def java = { String arguments ->
    def command = [System.getProperty('java.home') + '/bin/java', '-Djmh.ignoreLock=true']
    new ProcessBuilder(command + arguments.tokenize()).directory(basedir).redirectErrorStream(true).start().text
}
def jmh = { String arguments -> java("-jar target/benchmarks.jar $arguments") }
def brief = 'hashCode -p n=100 -f 1 -wi 1 -w 100ms -i 3 -r 300ms'

assert jmh('-lprof') =~ /energy: Joules per operation/
assert jmh('-prof energy:help').contains('Usage: -prof energy')

def table = jmh("$brief -prof energy")
assert table =~ /hashCodeOfArray:energy +100 +avgt +3 .* nJ\/op/
assert table =~ /hashCodeOfArray:energy.source .* (measured|estimated)/

def modules = "-p target/benchmarks-1.jar${File.pathSeparator}target/dependency --add-modules ALL-MODULE-PATH"
assert java("$modules -m jmh.core/org.openjdk.jmh.Main $brief -prof org.jompe.jmh.EnergyProfiler") =~ /hashCodeOfArray:energy +100 /

import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;

/** Runs Workloads with a class loader of its own, as a server would. The first argument is that loader's class path. */
public class Container {
    public static void main(String[] arguments) throws Exception {
        String[] path = arguments[0].split(File.pathSeparator);
        URL[] urls = new URL[path.length];
        for (int i = 0; i < path.length; i++) urls[i] = new File(path[i]).toURI().toURL();
        new URLClassLoader(urls, ClassLoader.getPlatformClassLoader())
                .loadClass("Workloads")
                .getMethod("main", String[].class)
                .invoke(null, (Object) Arrays.copyOfRange(arguments, 1, arguments.length));
    }
}

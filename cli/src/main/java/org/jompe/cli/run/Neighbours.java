package org.jompe.cli.run;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import org.jompe.translator.files.SourceText;
import org.jspecify.annotations.Nullable;

/** Notes which files the compiler reads from its source path. */
final class Neighbours extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private final Charset encoding;
    private final Set<Path> used = new LinkedHashSet<>();

    Neighbours(StandardJavaFileManager files, Charset encoding) {
        super(files);
        this.encoding = encoding;
    }

    List<Path> used() {
        return List.copyOf(used);
    }

    @Override
    public Iterable<JavaFileObject> list(
            Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) throws IOException {
        Iterable<JavaFileObject> found = super.list(location, packageName, kinds, recurse);
        if (location != StandardLocation.SOURCE_PATH) {
            return found;
        }
        List<JavaFileObject> watched = new ArrayList<>();
        found.forEach(file -> watched.add(new Watched(file)));
        return watched;
    }

    /** The compiler asks the source path for one file by name, module-info.java, and is not to find it. */
    @Override
    public @Nullable JavaFileObject getJavaFileForInput(Location location, String className, JavaFileObject.Kind kind)
            throws IOException {
        return location == StandardLocation.SOURCE_PATH ? null : super.getJavaFileForInput(location, className, kind);
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        return super.inferBinaryName(location, file instanceof Watched watched ? watched.original() : file);
    }

    private final class Watched extends ForwardingJavaFileObject<JavaFileObject> {
        Watched(JavaFileObject file) {
            super(file);
        }

        JavaFileObject original() {
            return fileObject;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) throws IOException {
            Path path = fileManager.asPath(fileObject);
            used.add(path);
            return SourceText.decode(Files.readAllBytes(path), encoding);
        }
    }
}

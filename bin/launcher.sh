# shellcheck shell=sh
# Shared by the launchers, which set $root (the checkout) and $program (their name) first.
#
# A program is built in a private copy of the sources, and its jars are kept in a folder of their own under
# target/launchers. That folder is named in a pointer file only once it is complete, and its jars never change. So
# neither a killed build, another launcher nor Maven at work in the checkout can disturb a program.

builds=${root:?}/target/launchers
pointer=$builds/${program:?}

fail() {
    printf '%s: %s\n' "$program" "$1" >&2
    exit 1
}

find_java() {
    if [ -n "${JAVA_HOME-}" ]; then
        java=$JAVA_HOME/bin/java
        [ -x "$java" ] || fail "JAVA_HOME is $JAVA_HOME, which has no bin/java; point it at a JDK, 17 or later"
    else
        java=$(command -v java) || fail "no java on the PATH; install a JDK, 17 or later, or set JAVA_HOME"
    fi
}

require_jdk() {
    case $("$java" --describe-module jdk.compiler 2>/dev/null) in
        *jdk.compiler@1[7-9]* | *jdk.compiler@[2-9][0-9]*) ;;
        *) fail "$java is not part of a JDK, 17 or later; install one, or set JAVA_HOME" ;;
    esac
}

# In the C locale, Java can neither open nor print a name outside ASCII.
prefer_utf8() {
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
        C | POSIX) export LC_CTYPE=C.UTF-8 ${LC_ALL:+LC_ALL=C.UTF-8} ;;
    esac
}

# fingerprint FOLDER MODULES: one checksum of every pom, and of the names and contents of the modules' sources.
fingerprint() (
    cd "$1" || exit
    modules=$2
    set -- .mvn pom.xml ./*/pom.xml examples/*/pom.xml
    for module in $modules; do set -- "$@" "$module/src/main"; done
    find -L "$@" -type f ! -name '.*' -exec cksum {} + 2>/dev/null | LC_ALL=C sort | cksum
)

# Sets $build to the folder last built, and succeeds if that is up to date.
find_build() {
    build=
    [ -f "$pointer" ] && read -r build_name <"$pointer" && build=$builds/$build_name && [ -f "$build/inputs" ] &&
        { read -r built_modules && read -r built_from; } <"$build/inputs" &&
        [ "$(fingerprint "$root" "$built_modules")" = "$built_from" ]
}

copy_sources() (
    cd "$root" || exit
    for input in .mvn pom.xml ./*/pom.xml ./*/src/main examples/*/pom.xml examples/*/src/main; do
        [ -e "$input" ] || continue
        mkdir -p "$1/$(dirname "$input")" && cp -RL "$input" "$1/$input" || exit
    done
)

# run_maven SOURCES MODULE. It runs in the background so that a signal to the launcher can stop it.
run_maven() {
    (cd "$1" && exec mvn -B -q -Dstyle.color=never -Dmaven.test.skip -DincludeScope=runtime -pl "$2" -am \
        package dependency:copy-dependencies) </dev/null >"$1/build.log" 2>&1 9>&- &
    maven=$!
    wait "$maven" && maven= && return
    maven=
    # Show the user's own paths, not those of the copy.
    copy="$1" original="$root" awk '{
        while (at = index($0, ENVIRON["copy"]))
            $0 = substr($0, 1, at - 1) ENVIRON["original"] substr($0, at + length(ENVIRON["copy"]))
        print
    }' "$1/build.log" >&2
    return 1
}

# collect_jars MODULE FOLDER
collect_jars() {
    mkdir "$2" && cp "$1"/target/*.jar "$1"/target/dependency/*.jar "$2"
}

# build_into FOLDER MODULE
build_into() {
    sources=$1/sources
    copy_sources "$sources" && run_maven "$sources" "$2" || return
    collect_jars "$sources/$2" "$1/lib" && collect_jars "$sources/runtime" "$1/runtime" || return
    built_modules=$(cd "$sources" && for output in */target examples/*/target; do
        [ ! -d "$output" ] || printf '%s ' "${output%/target}"
    done)
    printf '%s\n' "$built_modules" "$(fingerprint "$sources" "$built_modules")" >"$1/inputs" && rm -rf "$sources"
}

# rebuild MODULE
rebuild() {
    command -v mvn >/dev/null || fail "no mvn on the PATH; install Maven, 3.8 or later, to build $program"
    require_jdk
    { mkdir -p "$builds" && [ -w "$builds" ]; } 2>/dev/null || fail "cannot write to $builds, where $program is built"
    exec 9>"$builds/lock"
    # The lock only saves building twice, so it is no loss where flock is missing. The kernel frees it on any exit.
    if command -v flock >/dev/null && ! flock -n 9; then
        echo "$program: waiting for another build" >&2
        flock 9
    fi
    if ! find_build; then
        echo "$program: building, as on first use and whenever its sources change" >&2
        # What an hour-old build has left is no longer wanted, except for the last, which may still be running.
        find "$builds"/* -prune -type d -name "$program.*" ! -name "${build##*/}" -mmin +60 -exec rm -rf {} +
        build=$builds/$program.$(date +%s).$$
        maven=
        trap '[ -z "$maven" ] || { kill "$maven"; wait "$maven"; } 2>/dev/null; rm -rf "$build"' EXIT
        trap 'exit 129' HUP
        trap 'exit 130' INT
        trap 'exit 143' TERM
        build_into "$build" "$1" || fail "the build failed"
        trap - EXIT HUP INT TERM
        { echo "${build##*/}" >"$build/pointer" && mv -f "$build/pointer" "$pointer"; } || fail "the build failed"
    fi
    exec 9>&-
}

# Sets $archive to a class-data archive for this build and this JDK, which shortens the start. It holds what the
# launcher's warm_up loads, which must not act on the user's settings. If none can be made, the JVM starts without.
find_archive() {
    # shellcheck disable=SC2012 # The listing is not parsed: it changes whenever the JDK does.
    jdk=$(ls -Llin "$java" | cksum)
    archive=$build/${jdk%% *}.jsa
    [ ! -e "$archive" ] || return 0
    require_jdk
    [ -w "$build" ] || return 0
    # Without -Xbatch, on JDK 17 a method that awaits the compiler as it is archived is never compiled (JDK-8306460).
    (unset JOMPE_REPORT JOMPE_KNOBS JOMPE_CACHE && warm_up -Xbatch "-XX:ArchiveClassesAtExit=$archive.$$") \
        </dev/null >/dev/null 2>&1 || rm -f "$archive.$$"
    touch "$archive.$$" && mv -f "$archive.$$" "$archive"
}

# prepare MODULE: sets $java, $archive, and $build, whose lib folder has the module's jars and whose runtime folder
# has Jompe's.
prepare() {
    find_java
    prefer_utf8
    build=$root/built/$program # A distribution comes with it.
    [ -d "$build" ] || find_build || rebuild "$1"
    find_archive
}

# launch OPTIONS ARGUMENT...: becomes the JVM, with its own messages on stderr. OPTIONS is split at white space.
launch() {
    options=$1
    shift
    set -f
    # shellcheck disable=SC2086
    exec "$java" -Xlog:disable -Xlog:all=warning:stderr -XX:+DisplayVMOutputToStderr \
        --enable-native-access=ALL-UNNAMED $options "$@"
}

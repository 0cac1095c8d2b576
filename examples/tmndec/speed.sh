#!/bin/bash
# Prints how fast tmndec decodes beside FFmpeg, as a Markdown table. Usage: speed.sh [FOLDER]
#
# The streams are made in FOLDER and kept there, or else in a temporary one. Each repeats 150 encoded pictures.
# RUNS (default 3) is how many runs each time is the best of, and ONLY a pattern that picks rows by name.
set -euo pipefail
export LC_NUMERIC=C OMP_NUM_THREADS=${OMP_NUM_THREADS:-2}

tmndec=$(dirname "$(readlink -f "$0")")/../../bin/tmndec
folder=${1:-$(mktemp -d)}
[ $# -gt 0 ] || trap 'rm -rf "$folder"' EXIT
mkdir -p "$folder"

# repeat FILE FRAMES: makes FILE.FRAMES
repeat() {
    [ -e "$1.$2" ] || { for _ in $(seq $(($2 / 150))); do cat "$1"; done >"$1.new" && mv "$1.new" "$1.$2"; }
}

with_tmndec() { "$tmndec" decode "$1" -o -; }
with_ffmpeg() { ffmpeg -v error -nostdin -f h263 -i "$1" -vsync passthrough -f rawvideo -; }

# seconds COMMAND...: the shortest wall time of the whole process
seconds() {
    for _ in $(seq "${RUNS:-3}"); do
        start=$(date +%s%N)
        "$@" >/dev/null || exit
        echo $(($(date +%s%N) - start))
    done | sort -n | awk 'NR == 1 { print $1 / 1e9 }'
}

# row NAME SIZE FRAMES FILTER QUANTISER [CODEC...]. The warm rate leaves out the time of a run a fifth as long.
row() {
    [[ "$2 $1" =~ ${ONLY:-.} ]] || return 0
    local file=$folder/$2-${1//[^a-z]/}.h263 short=$(($3 / 5))
    [ -e "$file" ] || { ffmpeg -v error -nostdin -y -f lavfi -i "testsrc2=s=$2:r=30000/1001,$4" -frames:v 150 \
        -threads 1 -c:v "${6:-h263}" "${@:7}" -g 132 -q:v "$5" -f h263 "$file.new" && mv "$file.new" "$file"; }
    repeat "$file" "$3"
    repeat "$file" "$short"
    local times=()
    for decoder in with_ffmpeg with_tmndec; do
        for frames in "$3" "$short"; do times+=("$(seconds "$decoder" "$file.$frames")"); done
    done
    echo "$3 $short $(wc -c <"$file") ${times[*]}" | awk -v name="$2, $1" '{
        printf "| %s | %d | %.1f | %.2f | %.2f | %.2f | %.2f |\n",
            name, $1, $3 * 8 * 30 / 150 / 1e6, $4, $6, $4 / $6, ($4 - $5) / ($6 - $7) }'
}

"$tmndec" --help >/dev/null # builds it
echo "| Stream | Frames | Mbit/s | FFmpeg, s | tmndec, s | Speed-up, whole process | Speed-up, warm |"
echo "|---|--:|--:|--:|--:|--:|--:|"
row "clean, low rate" 704x576 15000 null 16
row "clean, high rate" 704x576 15000 null 4
row "noisy, low rate" 704x576 15000 noise=alls=12:allf=t 12
row "noisy, high rate" 704x576 15000 noise=alls=12:allf=t 4
row "panning" 704x576 15000 scroll=h=0.0021:v=0.0013 6
row "deblocked" 704x576 3750 noise=alls=8:allf=t 5 h263p -umv 1 -flags +loop+aic+mv4
row "clean, high rate" 1408x1152 3750 null 4
row "noisy, high rate" 1408x1152 3750 noise=alls=12:allf=t 4

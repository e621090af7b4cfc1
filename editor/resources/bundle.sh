#!/bin/sh
# Compiles all that the editor carries within it: whatever is in this folder, the manual, the
# samples and the program's icon. Folders count as inputs too, so a new file needs no listing.
#
# usage: bundle.sh GLIB-COMPILE-RESOURCES OUTPUT.c DEPFILE
set -eu
compiler=$1 output=$2 depfile=$3
root=$(cd "$(dirname "$0")/../.." && pwd)
list=$output.xml

depend() {
    printf ' %s' "$(printf '%s' "$root/$1" | sed 's/ /\\ /g')" >>"$depfile"
}

# add FOLDER PREFIX [FIND TEST...]
add() {
    folder=$1 prefix=$2
    shift 2
    [ -d "$root/$folder" ] || return 0
    (cd "$root" && find "$folder" -type d -o -type f "$@") | sort | while read -r path; do
        depend "$path"
        [ -d "$root/$path" ] || echo "<file alias='$prefix${path#"$folder"/}'>$path</file>"
    done
}

printf '%s:' "$output" >"$depfile"
{
    echo "<gresources><gresource prefix='/io/github/cavewright/Cavewright'>"
    add editor/resources '' ! -name '*.sh'
    add docs docs/ ! -name meson.build
    add data/samples samples/ -name '*.bd'
    add data/icons icons/ -name '*.svg'
    echo "</gresource></gresources>"
} >"$list"
echo >>"$depfile"
"$compiler" --generate-source --c-name cw_editor --sourcedir "$root" --target "$output" "$list"

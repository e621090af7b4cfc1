#!/bin/sh
# `meson install` gives everything, and what it gives works in another place than its prefix.
# shellcheck source=tests/project/tap.sh
. "$(dirname "$0")/tap.sh"

root=$scratch/root

is_installed() {
    find "$root" -type f -path "*/$1" | grep .
}

samples_are_installed() {
    for pack in data/samples/*.bd; do
        cmp "$pack" "$(is_installed "cavewright/samples/${pack##*/}")"
    done
}

cavecheck_finds_its_translations_and_pictures() {
    enter_new_folder
    program=$(is_installed bin/cavecheck)
    LANGUAGE=de "$program" --help | grep Höhlen
    "$program" render pack.bd --cave 1 -o cave.png
    [ -s cave.png ]
}

editor_finds_its_translations() {
    LANGUAGE=hu "$(is_installed bin/cavewright)" --help | grep barlang
}

check meson install -C "$build" --no-rebuild --quiet --destdir "$root"
for file in bin/cavecheck man1/cavecheck.1 bash-completion/completions/cavecheck \
    de/LC_MESSAGES/cavewright.mo hu/LC_MESSAGES/cavewright.mo; do
    check is_installed "$file"
done
check samples_are_installed
check cavecheck_finds_its_translations_and_pictures
if [ "$3" = true ]; then
    for file in bin/cavewright man6/cavewright.6 bash-completion/completions/cavewright \
        "applications/$app_id.desktop" "metainfo/$app_id.metainfo.xml" "mime/packages/$app_id.xml" \
        "glib-2.0/schemas/$app_id.gschema.xml" "icons/hicolor/scalable/apps/$app_id.svg"; do
        check is_installed "$file"
    done
    check editor_finds_its_translations
fi

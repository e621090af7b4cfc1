#!/bin/sh
# What the desktop, man and bash read is valid, and in step with the editor.
# shellcheck source=tests/project/tap.sh
. "$(dirname "$0")/tap.sh"

built=$build/data/desktop/$app_id

desktop_file_is_valid() {
    desktop-file-validate "$built.desktop" 2>&1 | expect_none "desktop-file-validate objects."
    grep -q '^MimeType=.*text/x-bdcff' "$built.desktop"
    grep -q '^Comment\[hu\]=' "$built.desktop"
}

# The project has no home page. Newer validators ask for one; older ones refuse the override.
appstream_data_is_valid() {
    appstreamcli validate --no-net "$built.metainfo.xml" ||
        appstreamcli validate --no-net --override=url-homepage-missing=info "$built.metainfo.xml"
}

type_of() {
    XDG_DATA_HOME=$PWD XDG_DATA_DIRS=$PWD gio info --attributes=standard::content-type "$1" |
        sed -n 's/.*content-type: //p'
}

packs_are_recognised_by_name_and_by_content() {
    enter_new_folder
    mkdir -p mime/packages
    cp "$built.xml" mime/packages
    XDG_DATA_HOME=$PWD update-mime-database mime 2>&1 | expect_none "update-mime-database objects."
    echo words | tee named.bd >unnamed
    cp pack.bd unnamed-pack
    [ "$(type_of named.bd)" = text/x-bdcff ]
    [ "$(type_of unnamed-pack)" = text/x-bdcff ]
    [ "$(type_of unnamed)" = text/plain ]
}

options_in() {
    sed 's/\\-/-/g' | grep -oE -e '--[a-z][a-z-]*' | sort -u
}

# Without GTK's and GApplication's own options.
offered_options() {
    cavewright --help | options_in | grep -vE -e '^--(help-|display)'
}

man_page_has_every_option() {
    offered_options >"$scratch/offered"
    options_in <data/desktop/cavewright.6 | diff "$scratch/offered" -
}

complete_word() {
    bash -c '. "$1"; COMP_WORDS=(cavewright "$2"); COMP_CWORD=1; _cavewright
        printf "%s\n" "${COMPREPLY[@]}"' bash "$source/data/desktop/cavewright.bash" "$1"
}

completion_offers_every_option_and_packs() {
    enter_new_folder
    offered_options >offered
    complete_word -- | sort | diff offered -
    touch pack.txt
    [ "$(complete_word pa)" = pack.bd ]
}

check desktop_file_is_valid
check appstream_data_is_valid
check packs_are_recognised_by_name_and_by_content
check glib-compile-schemas --strict --dry-run data
check man_page_has_every_option
check completion_offers_every_option_and_packs

#!/bin/sh
# The manual is up to date, its examples work, and its links lead somewhere.
# shellcheck source=tests/project/tap.sh
. "$(dirname "$0")/tap.sh"

generated_page_is_up_to_date() {
    "$build/tests/project/write-reference" "$1" | diff "docs/$1.md" - || fail "Run ./dev docs."
}

man_page_has_no_warnings() {
    groff -man -t -ww -Kutf8 -Tutf8 -z "$1" 2>&1 | expect_none "groff warns of these."
}

# The lines of a page's ```sh blocks that call cavecheck.
list_calls() {
    awk '/^ *```/ { in_sh = /```sh$/ } in_sh && /^ *cavecheck /' "$1"
}

# The solver gets a small budget in place of the one that the page gives it.
cavecheck() {
    [ "$1" != solve ] || set -- "$@" --frames 1000
    command cavecheck "$@"
}

# Each call finds the samples under the names that the pages use.
calls_succeed() {
    list_calls "$1" | while read -r call; do
        enter_new_folder
        mkdir -p caves data
        cp pack.bd caves
        cp -R "$source/data/samples" data
        echo "$call"
        eval "$call" </dev/null
    done
}

# A block without a language is BDCFF if it starts with a tag or a key. What has no [cave] is put
# into one.
bdcff_blocks_load() {
    page=$PWD/$1
    enter_new_folder
    awk '/^```/ { inside = !inside; is_plain = /^```(ini|bdcff)?$/; start = NR; file = ""; next }
        inside && is_plain && NR == start + 1 && /^(\[|[A-Z][A-Za-z.]*=)/ { file = "line-" NR }
        file { print > file }' "$page"
    for block in line-*; do
        [ -f "$block" ] || continue
        grep -qx '\[cave\]' "$block" || sed -i -e '1i [cave]' -e '$a [/cave]' "$block"
        command cavecheck info "$block" 2>&1 >/dev/null | expect_none "The block at $block has faults."
    done
}

list_anchors() {
    sed -n 's/^##* //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'
}

links_lead_somewhere() {
    grep -oE '\]\([^):]+\)' "$1" | sed 's/^](//; s/)$//' | while read -r link; do
        case $link in
        '#'*) target=$1 ;;
        *) target=$(dirname "$1")/${link%%#*} ;;
        esac
        if [ ! -e "$target" ]; then
            echo "$link"
        elif [ "$link" != "${link#*#}" ]; then
            list_anchors "$target" | grep -qx -e "${link#*#}" || echo "$link"
        fi
    done | expect_none "These links of $1 are dead."
}

check generated_page_is_up_to_date elements
check generated_page_is_up_to_date attributes
check man_page_has_no_warnings data/cavecheck.1
check man_page_has_no_warnings data/desktop/cavewright.6
for page in *.md docs/*.md; do
    check calls_succeed "$page"
    check bdcff_blocks_load "$page"
    check links_lead_somewhere "$page"
done

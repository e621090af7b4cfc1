#!/bin/sh
# Text for people follows the locale. Packs, and reports for programs, do not.
# shellcheck source=tests/project/tap.sh
. "$(dirname "$0")/tap.sh"

in_german() {
    LOCPATH=$scratch LC_ALL=de_DE.UTF-8 "$@"
}

german_has_a_decimal_comma() {
    localedef --inputfile=de_DE --charmap=UTF-8 "$scratch/de_DE.UTF-8"
    [ "$(in_german locale decimal_point)" = , ]
}

# speaks LANGUAGE WORD COMMAND...
speaks() {
    language=$1
    word=$2
    shift 2
    in_german env LANGUAGE="$language" "$@" 2>&1 | grep -F "$word"
}

# is_the_same_in_german PACK ARGUMENT...
is_the_same_in_german() {
    pack=$1
    shift
    cavecheck "$@" "$pack" >"$scratch/c" || [ -s "$scratch/c" ]
    in_german cavecheck "$@" "$pack" >"$scratch/de" || [ -s "$scratch/de" ]
    [ -s "$scratch/c" ]
    cmp "$scratch/c" "$scratch/de"
}

pack=tests/project/findings.bd
check german_has_a_decimal_comma
check speaks de Höhle cavecheck "$pack"
check speaks hu barlang cavecheck "$pack"
if [ "$3" = true ]; then
    check speaks de Höhlen cavewright --help
fi
for format in json junit sarif github; do
    check is_the_same_in_german "$pack" verify --format "$format"
    check is_the_same_in_german po/LINGUAS verify --format "$format"
done
check is_the_same_in_german "$pack" info --format json
check is_the_same_in_german "$pack" trace
check is_the_same_in_german "$pack" fmt
check is_the_same_in_german "$pack" fmt --flatten --cave 3

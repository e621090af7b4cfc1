#!/bin/sh
# Every text for people is marked, extracted and translated.
# shellcheck source=tests/project/tap.sh
. "$(dirname "$0")/tap.sh"

advice="Run ./dev docs, then translate what is empty or fuzzy in po/*.po."

potfiles_lists_every_source() {
    po/catalogue sources | diff po/POTFILES.in - || fail "$advice"
}

messages_are_extracted_without_warnings() {
    po/catalogue template 2>&1 >"$scratch/all.pot" | expect_none "xgettext warns of these."
    grep -q '^msgid "Boulder"$' "$scratch/all.pot"
}

translation_is_complete() {
    msgfmt --check --output-file=/dev/null "po/$1.po"
    msgcmp --no-fuzzy-matching "po/$1.po" "$scratch/all.pot" || fail "$advice"
}

# A message and its translation either both have a mnemonic or both have none.
translation_keeps_mnemonics() {
    msgcat --no-wrap "po/$1.po" | awk '
        /^msgid / { message = $0 }
        /^msgstr / && message != "msgid \"\"" && (message ~ /_/) != /_/ { print message }' |
        expect_none "The mnemonic of these differs."
}

c_texts_are_marked() {
    words='"[^"%<]*[A-Za-z]{2}'
    argument='[^(),;"]+,\s*'
    as_first='gtk_(label|frame|expander)_new\w*|gtk_\w+_new_with_(label|mnemonic)|cw_complain'
    as_first="$as_first|cw_paragraph_new|cw_panel_new_text_button"
    as_second='\w+_set_(text|label|markup|title|subtitle|tooltip_text|placeholder_text)'
    as_second="$as_second|atk_object_set_name|cw_widget_set_accessible_name|g_menu_append"
    as_second="$as_second|gtk_(dialog|info_bar)_add_button|cw_context_refuse"
    as_fourth='g_set_error(_literal)?'
    property='"(label|title|subtitle|text|tooltip-text|placeholder-text)",\s*"[A-Z][a-z]'
    calls="\\b(($as_first)\\(|($as_second)\\($argument|$as_fourth\\(($argument){3})\\s*$words"
    grep -rPzo --include='*.c' "($calls|$property).*\\n" bdcff sim render validate editor |
        tr -d '\0' | expect_none "Mark these with _()."
}

ui_texts_are_marked() {
    names='label|title|subtitle|text|tooltip[-_]text|placeholder[-_]text|accessible-name'
    grep -rnE --include='*.ui' "(name=\"(AtkObject::)?($names)\"|<item id=\"[^\"]*\")>[^<]*[a-z]{2}" editor |
        grep -v '>Cavewright<' | expect_none 'Give these translatable="yes".'
}

check potfiles_lists_every_source
check messages_are_extracted_without_warnings
for po in po/*.po; do
    language=$(basename "$po" .po)
    check grep -qx "$language" po/LINGUAS
    check translation_is_complete "$language"
    check translation_keeps_mnemonics "$language"
done
check c_texts_are_marked
check ui_texts_are_marked

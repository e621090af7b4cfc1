#include "editor/play/look/words.h"

#include <glib/gi18n-lib.h>

char *cw_dup_cave_title(const CwCave *cave, guint index)
{
    return *cave->texts.name ? g_strdup(cave->texts.name)
                             : g_strdup_printf(_("Cave %u"), index + 1);
}

char *cw_dup_sentence(const char *phrase)
{
    if (!*phrase)
        return g_strdup("");
    GString *sentence = g_string_new(NULL);
    g_string_append_unichar(sentence, g_unichar_totitle(g_utf8_get_char(phrase)));
    g_string_append(sentence, g_utf8_next_char(phrase));
    if (!g_str_has_suffix(sentence->str, "."))
        g_string_append_c(sentence, '.');
    return g_string_free(sentence, FALSE);
}

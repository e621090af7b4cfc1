#include "editor/widgets/search.h"

#include "editor/widgets/helpers.h"

GtkWidget *cw_search_entry_new(const char *prompt)
{
    GtkWidget *entry =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", prompt, "width-chars", 6, NULL);
    cw_widget_set_accessible_name(entry, prompt);
    return entry;
}

/* Translations put soft hyphens into long words. */
static char *fold(const char *text)
{
    g_autoptr(GString) whole = g_string_new(text);
    g_string_replace(whole, "\u00ad", "", 0);
    g_autofree char *plain = g_str_to_ascii(whole->str, "C");
    return g_ascii_strdown(plain, -1);
}

gboolean cw_text_matches(const char *text, const char *query)
{
    g_autofree char *haystack = fold(text);
    g_autofree char *folded = fold(query);
    g_auto(GStrv) words = g_strsplit(folded, " ", -1);
    for (char **word = words; *word; word++)
        if (!strstr(haystack, *word))
            return FALSE;
    return TRUE;
}

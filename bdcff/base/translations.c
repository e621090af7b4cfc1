#include "bdcff/translations.h"

#include "config.h"

#include <glib/gi18n-lib.h>

#define ANY_CATALOGUE "de/LC_MESSAGES/" GETTEXT_PACKAGE ".mo"

static char *find_catalogues(void)
{
    static const char *const places[] = {"../../po", "../../share/locale"};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    for (guint i = 0; program != NULL && i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = g_canonicalize_filename(places[i], program);
        g_autofree char *catalogue = g_build_filename(folder, ANY_CATALOGUE, NULL);
        if (g_file_test(catalogue, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&folder);
    }
    return g_strdup(CW_LOCALE_DIR);
}

void cw_bind_translations(void)
{
    g_autofree char *folder = find_catalogues();
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

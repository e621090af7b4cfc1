#include "validate/cli/picture-module.h"

#include "config.h"

#include <glib/gi18n-lib.h>
#include <gmodule.h>

#include "validate/cli/console.h"

static char *find_module(void)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = program != NULL ? g_path_get_dirname(program) : g_strdup(CW_BIN_DIR);
    g_autofree char *built = g_canonicalize_filename(CW_PICTURES_BUILT, folder);
    if (g_file_test(built, G_FILE_TEST_EXISTS))
        return g_steal_pointer(&built);
    return g_canonicalize_filename(CW_PICTURES_INSTALLED, folder);
}

const CwPictures *cw_open_pictures(void)
{
    g_autofree char *path = find_module();
    GModule *module = g_module_open(path, G_MODULE_BIND_LOCAL);
    gpointer symbol = NULL;
    if (module == NULL || !g_module_symbol(module, "cw_pictures", &symbol)) {
        cw_complain(_("cannot draw pictures (%s); install cavecheck again"), g_module_error());
        return NULL;
    }
    const CwPictures *pictures = symbol;
    if (g_str_equal(pictures->version, CW_VERSION))
        return pictures;
    cw_complain(_("%s is from version %s; install cavecheck again"), path, pictures->version);
    return NULL;
}

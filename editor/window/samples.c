#include "editor/window/samples.h"

#include "editor/widgets/helpers.h"

#define FOLDER CW_RESOURCES "/samples/"

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char **cw_sample_list(void)
{
    char **names = g_resources_enumerate_children(FOLDER, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    qsort(names, g_strv_length(names), sizeof *names, by_name);
    return names;
}

CwPack *cw_sample_load(const char *name, GError **error)
{
    g_autofree char *path = g_strconcat(FOLDER, name, NULL);
    g_autoptr(GBytes) bytes = g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, error);
    return bytes ? cw_pack_new_from_bytes(bytes, name, error) : NULL;
}

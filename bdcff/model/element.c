#include "bdcff/element.h"

#include <glib/gi18n-lib.h>

static_assert(CW_N_ELEMENTS <= CW_ELEMENT_MARK);

const CwElementInfo cw_elements[CW_N_ELEMENTS] = {
#define T(trait) CW_TRAIT_##trait
#define FORM_OF(head) CW_ELEMENT_##head
#define ELEMENT(id, name, marked_name, code, cost, facing, group, label, traits, ...)             \
    {name,       marked_name, label, traits, cost, code, CW_DIRECTION_##facing, CW_GROUP_##group, \
     __VA_ARGS__},
#include "bdcff/elements.def"
#undef ELEMENT
#undef FORM_OF
#undef T
};

static const struct {
    const char *name;
    CwElement element;
} older_names[] = {
    {"HEXPANDING_WALL", CW_ELEMENT_H_EXPANDING_WALL},
    {"FALLING_DIAMOND", CW_ELEMENT_DIAMOND_FALLING},
    {"FALLING_BOULDER", CW_ELEMENT_BOULDER_FALLING},
    {"BLADDERd9", CW_ELEMENT_BLADDER_8},
    {"WALL2", CW_ELEMENT_STEEL_FRAGILE},
    {"EXPLOSION1S", CW_ELEMENT_EXPLOSION_1},
    {"EXPLOSION2S", CW_ELEMENT_EXPLOSION_2},
    {"EXPLOSION3S", CW_ELEMENT_EXPLOSION_3},
    {"EXPLOSION4S", CW_ELEMENT_EXPLOSION_4},
    {"EXPLOSION5S", CW_ELEMENT_EXPLOSION_5},
    {"EXPLOSION1D", CW_ELEMENT_DIAMOND_BIRTH_1},
    {"EXPLOSION2D", CW_ELEMENT_DIAMOND_BIRTH_2},
    {"EXPLOSION3D", CW_ELEMENT_DIAMOND_BIRTH_3},
    {"EXPLOSION4D", CW_ELEMENT_DIAMOND_BIRTH_4},
    {"EXPLOSION5D", CW_ELEMENT_DIAMOND_BIRTH_5},
};

const char *cw_element_get_name(CwElement element)
{
    const CwElementInfo *info = cw_element_info(element);
    return cw_element_is_marked(element) ? info->marked_name : info->name;
}

const char *cw_element_get_label(CwElement element)
{
    return _(cw_element_info(element)->label);
}

const char *cw_element_group_get_label(CwElementGroup group)
{
    static const char *const labels[CW_N_GROUPS] = {
        [CW_GROUP_GROUND] = N_("Ground"),
        [CW_GROUP_ROCKS] = N_("Boulders"),
        [CW_GROUP_DIAMONDS] = N_("Diamonds"),
        [CW_GROUP_WALLS] = N_("Walls and doors"),
        [CW_GROUP_PLAYER] = N_("Player and exits"),
        [CW_GROUP_CREATURES] = N_("Creatures"),
        [CW_GROUP_LIQUIDS] = N_("Amoeba and liquids"),
        [CW_GROUP_ITEMS] = N_("Things to pick up"),
        [CW_GROUP_MACHINES] = N_("Machines and switches"),
        [CW_GROUP_STAGES] = N_("Explosions and stages"),
        [CW_GROUP_HIDDEN] = N_("Other elements"),
    };
    return _(labels[group]);
}

static void add_name(GHashTable *names, const char *name, guint element)
{
    if (name != NULL)
        g_hash_table_insert(names, g_ascii_strup(name, -1), GUINT_TO_POINTER(element));
}

static gpointer index_names(gpointer)
{
    GHashTable *names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint element = 0; element < CW_N_ELEMENTS; element++) {
        add_name(names, cw_elements[element].name, element);
        add_name(names, cw_elements[element].marked_name, element | CW_ELEMENT_MARK);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(older_names); i++)
        add_name(names, older_names[i].name, older_names[i].element);
    return names;
}

gboolean cw_element_from_name(const char *name, gssize length, CwElement *element)
{
    static GOnce once = G_ONCE_INIT;
    char upper[40];
    gsize size = length < 0 ? strlen(name) : (gsize)length;
    if (size >= sizeof upper)
        return FALSE;
    for (gsize i = 0; i < size; i++)
        upper[i] = g_ascii_toupper(name[i]);
    upper[size] = '\0';

    gpointer found = NULL;
    if (!g_hash_table_lookup_extended(g_once(&once, index_names, NULL), upper, NULL, &found))
        return FALSE;
    *element = GPOINTER_TO_UINT(found);
    return TRUE;
}

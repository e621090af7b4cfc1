/* Prints docs/elements.md or docs/attributes.md, from the tables of elements and attributes. */
#include <stdio.h>

#include "bdcff/text/value.h"

#define GENERATED "`./dev docs` writes this page from %s.\n"

typedef struct {
    guint flag;
    const char *words;
} Remark;

static const Remark trait_remarks[] = {
    {CW_TRAIT_ROUND, "round"},
    {CW_TRAIT_DIRT, "diggable"},
    {CW_TRAIT_PUSHABLE, "pushable"},
    {CW_TRAIT_HAMMERABLE, "hammerable"},
    {CW_TRAIT_BLASTPROOF, "blastproof"},
    {CW_TRAIT_CRUSHABLE, "explodes when hit"},
    {CW_TRAIT_AMOEBA_FOOD, "amoeba food"},
    {CW_TRAIT_NOT_IN_GDASH, "not in GDash"},
    {0},
};

static const Remark attribute_remarks[] = {
    {CW_ATTRIBUTE_PER_LEVEL, "per level"},
    {CW_ATTRIBUTE_NOT_IN_GDASH, "not in GDash"},
    {0},
};

static const char *const type_names[] = {
    [CW_TYPE_TEXT] = "text",           [CW_TYPE_LONG_TEXT] = "long text",
    [CW_TYPE_BOOL] = "true or false",  [CW_TYPE_INT] = "number",
    [CW_TYPE_CHANCE] = "chance",       [CW_TYPE_RATIO] = "share of the cave",
    [CW_TYPE_ELEMENT] = "element",     [CW_TYPE_EFFECT] = "effect",
    [CW_TYPE_DIRECTION] = "direction", [CW_TYPE_TIMING] = "speed model",
    [CW_TYPE_RULES] = "rules",         [CW_TYPE_COLOUR] = "colour",
};

static void print_remarks(const Remark *remarks, guint flags, const char *separator)
{
    for (const Remark *remark = remarks; remark->words != NULL; remark++) {
        if ((flags & remark->flag) == remark->flag) {
            printf("%s%s", separator, remark->words);
            separator = ", ";
        }
    }
}

static void print_element(const CwElementInfo *element)
{
    printf("| %s | `%s` | ", element->label, element->name);
    if (element->map_code == ' ')
        printf("a space");
    else if (element->map_code != 0)
        printf("`%s%c`", element->map_code == '|' ? "\\" : "", element->map_code);
    printf(" | ");
    if (element->marked_name != NULL)
        printf("`%s`", element->marked_name);
    printf(" | ");
    print_remarks(trait_remarks, element->traits, "");
    puts(" |");
}

static void print_elements(void)
{
    printf("# Elements\n\n"
           "What a cell can hold, in the palette's groups. Objects and attributes give an element "
           "by its name, and a map by its\ncode; `[mapcodes]` gives codes to the others (see "
           "[format.md](format.md)). The marked form is what a thing is for\nthe rest of the frame "
           "in which it moved. Boulders and diamonds roll off what is round.\n\n" GENERATED,
           "`bdcff/elements.def`");
    for (CwElementGroup group = 0; group < CW_N_GROUPS; group++) {
        printf(
            "\n## %s\n\n| Element | Name | Code | Marked form | Traits |\n|---|---|---|---|---|\n",
            cw_element_group_get_label(group));
        for (CwElement element = 0; element < CW_N_ELEMENTS; element++)
            if (cw_elements[element].group == group)
                print_element(&cw_elements[element]);
    }
}

static void print_default(const CwAttribute *attribute)
{
    int area = cw_cave_attribute("width")->defaults[0] * cw_cave_attribute("height")->defaults[0];
    int count = 1;
    for (int level = 1; level < CW_N_LEVELS; level++)
        if (attribute->defaults[level] != attribute->defaults[0])
            count = CW_N_LEVELS;

    g_autoptr(GString) words = g_string_new(NULL);
    for (int level = 0; level < count; level++) {
        g_string_append(words, level > 0 ? " " : "");
        cw_value_format(attribute->type, attribute->defaults[level], area, words);
    }
    printf("`%s`", words->str);
}

static void print_attribute(const CwAttribute *attribute)
{
    printf("| %s | ", attribute->label);
    if (attribute->key == NULL)
        printf("follows from other keys");
    else
        printf("`%s`", attribute->key);
    if (attribute->position > 1)
        printf(", value %d", attribute->position);
    printf(" | %s", type_names[attribute->type]);
    if (attribute->type == CW_TYPE_INT)
        printf(", %d to %d", attribute->min, attribute->max);
    print_remarks(attribute_remarks, attribute->flags, ", ");
    printf(" | ");
    if (!cw_attribute_is_text(attribute))
        print_default(attribute);
    printf(" | %s |\n", attribute->help);
}

static void print_attribute_heading(const char *title)
{
    printf("\n## %s\n\n| Setting | Key | Value | Default | Meaning |\n|---|---|---|---|---|\n",
           title);
}

static void print_attributes(void)
{
    printf("# Attributes\n\n"
           "The settings of a pack, then those of a cave, with their keys in a file. A range is "
           "what the editor offers; a file\nmay go outside it. A chance or a share is from 0 to 1. "
           "Five defaults are those of levels 1 to 5.\n[format.md](format.md#attributes) shows how "
           "values are written, and [elements.md](elements.md) names the elements.\n\n" GENERATED,
           "`bdcff/pack-attributes.def` and `bdcff/cave-attributes.def`");
    guint count = 0;
    const CwAttribute *attributes = cw_pack_attributes(&count);
    print_attribute_heading("The pack");
    for (guint i = 0; i < count; i++)
        print_attribute(&attributes[i]);

    attributes = cw_cave_attributes(&count);
    for (CwAttributeTopic topic = 0; topic < CW_N_TOPICS; topic++) {
        print_attribute_heading(cw_attribute_topic_get_label(topic));
        for (guint i = 0; i < count; i++)
            if (attributes[i].topic == topic)
                print_attribute(&attributes[i]);
    }
}

int main(int argc, char **argv)
{
    if (argc == 2 && g_str_equal(argv[1], "elements")) {
        print_elements();
    } else if (argc == 2 && g_str_equal(argv[1], "attributes")) {
        print_attributes();
    } else {
        fputs("usage: write-reference elements|attributes\n", stderr);
        return 2;
    }
    return 0;
}

/* As much of JSON Schema as docs/cavecheck.schema.json uses. It is stricter in one way: a key that
 * the schema does not describe is a fault, so the two cannot drift apart. */
#include "tests/validate/harness.h"

typedef struct {
    json_object *value;
    json_object *rule;
} Pair;

static void check_type(Pair pair)
{
    static const char *const names[] = {
        [json_type_null] = "null",     [json_type_boolean] = "boolean",
        [json_type_double] = "number", [json_type_int] = "integer",
        [json_type_object] = "object", [json_type_array] = "array",
        [json_type_string] = "string",
    };
    g_assert_cmpstr(names[json_object_get_type(pair.value)], ==, get_string(pair.rule, "/type"));
    json_object *choices = json_object_object_get(pair.rule, "enum");
    if (choices != NULL)
        assert_contains(json_object_to_json_string(choices),
                        json_object_to_json_string(pair.value));
}

static void open_object(Pair pair, GArray *pending)
{
    json_object *required = json_object_object_get(pair.rule, "required");
    for (gsize i = 0; required != NULL && i < json_object_array_length(required); i++) {
        const char *key = json_object_get_string(json_object_array_get_idx(required, i));
        g_assert_nonnull(json_object_object_get(pair.value, key));
    }
    json_object_iter member;
    json_object_object_foreachC(pair.value, member)
    {
        g_autofree char *pointer = g_strconcat("/properties/", member.key, NULL);
        Pair child = {member.val, get_value(pair.rule, pointer)};
        g_array_append_val(pending, child);
    }
}

static void open_array(Pair pair, GArray *pending)
{
    for (gsize i = 0; i < json_object_array_length(pair.value); i++) {
        Pair child = {json_object_array_get_idx(pair.value, i), get_value(pair.rule, "/items")};
        g_array_append_val(pending, child);
    }
}

void assert_fits_schema(json_object *document)
{
    g_autofree char *text = read_source("docs/cavecheck.schema.json");
    g_autoptr(json_object) schema = json_tokener_parse(text);
    g_autoptr(GArray) pending = g_array_new(FALSE, FALSE, sizeof(Pair));
    g_array_append_vals(pending, &(Pair){document, schema}, 1);
    for (guint i = 0; i < pending->len; i++) {
        Pair pair = g_array_index(pending, Pair, i);
        if (json_object_object_get(pair.rule, "$ref") != NULL)
            pair.rule = get_value(schema, get_string(pair.rule, "/$ref") + strlen("#"));
        check_type(pair);
        if (json_object_is_type(pair.value, json_type_object))
            open_object(pair, pending);
        if (json_object_is_type(pair.value, json_type_array))
            open_array(pair, pending);
    }
}

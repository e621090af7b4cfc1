#include "editor/model/cave-settings.h"

#include "bdcff/engine.h"
#include "editor/model/caves/colour-scheme.h"
#include "editor/model/caves/resize.h"
#include "editor/model/command.h"
#include "editor/model/index-list.h"
#include "editor/model/objects/object-list.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef gboolean (*CaveFunc)(CwProposal *proposal, gconstpointer data);

/* Changes that merge all start from the pack before the first of them. */
static gboolean change_selected_caves(CwContext *context, CaveFunc change, gconstpointer data,
                                      const char *label, const char *merge_key)
{
    g_autoptr(GArray) caves = g_array_copy((GArray *)cw_context_get_selected_caves(context));
    int shown = (int)cw_context_get_cave_index(context);
    g_auto(CwProposal) proposal = cw_proposal_begin_from(
        context, cw_document_get_merge_base(cw_context_get_document(context), merge_key, shown));
    for (guint i = 0; i < caves->len && proposal.pack; i++) {
        proposal.cave = cw_index_at(caves, i);
        change(&proposal, data);
    }
    CwEdit edit = {.label = label, .cave = shown, .caves = caves, .merge_key = merge_key};
    return cw_context_commit_edit(context, &proposal, &edit);
}

static char *describe_change(const CwAttribute *attribute)
{
    /* Translators: the name of an undo step; %s is a setting, such as "Cave time". */
    return g_strdup_printf(_("Change “%s”"), _(attribute->label));
}

typedef struct {
    const CwAttribute *attribute;
    guint levels;
    const gint32 *values;
    const char *text;
} Assignment;

static gboolean assign_values(CwProposal *proposal, gconstpointer data)
{
    const Assignment *assignment = data;
    const CwAttribute *attribute = assignment->attribute;
    const CwCave *cave = cw_proposal_get_cave(proposal);
    gint32 values[CW_N_LEVELS];
    for (int i = 0; i < CW_N_LEVELS; i++)
        values[i] = assignment->levels & 1U << i ? assignment->values[i]
                                                 : cw_attribute_get(attribute, &cave->settings[i]);

    CwPoint origin = {0, 0};
    if (attribute->offset == G_STRUCT_OFFSET(CwSettings, width))
        return cw_proposal_resize(proposal, cw_box_at(origin, values[0], cave->settings->height));
    if (attribute->offset == G_STRUCT_OFFSET(CwSettings, height))
        return cw_proposal_resize(proposal, cw_box_at(origin, cave->settings->width, values[0]));
    return cw_proposal_advance(proposal,
                               cw_pack_set_cave_value(proposal->pack, proposal->cave, attribute,
                                                      values, &proposal->error));
}

static gboolean assign_text(CwProposal *proposal, gconstpointer data)
{
    const Assignment *assignment = data;
    return cw_proposal_advance(proposal, cw_pack_set_cave_text(proposal->pack, proposal->cave,
                                                               assignment->attribute,
                                                               assignment->text, &proposal->error));
}

static gboolean assign(CwContext *context, const Assignment *assignment)
{
    g_autofree char *label = describe_change(assignment->attribute);
    g_autofree char *merge_key =
        g_strdup_printf("cave %s %u", assignment->attribute->id, assignment->levels);
    return change_selected_caves(context, assignment->text ? assign_text : assign_values,
                                 assignment, label, merge_key);
}

gboolean cw_context_set_values(CwContext *context, const CwAttribute *attribute,
                               const gint32 values[CW_N_LEVELS])
{
    return assign(context, &(Assignment){attribute, CW_ALL_LEVELS, values, NULL});
}

gboolean cw_context_set_value(CwContext *context, const CwAttribute *attribute, int level,
                              gint32 value)
{
    const gint32 values[CW_N_LEVELS] = {value, value, value, value, value};
    gboolean one_level = level > 0 && (attribute->flags & CW_ATTRIBUTE_PER_LEVEL);
    guint levels = one_level ? cw_level_bit(level) : CW_ALL_LEVELS;
    return assign(context, &(Assignment){attribute, levels, values, NULL});
}

gboolean cw_context_set_text(CwContext *context, const CwAttribute *attribute, const char *text)
{
    return assign(context, &(Assignment){attribute, CW_ALL_LEVELS, NULL, text});
}

static gboolean commit_pack_attribute(CwContext *context, const CwProposal *proposal,
                                      const CwAttribute *attribute)
{
    g_autofree char *label = describe_change(attribute);
    CwEdit edit = {.label = label, .cave = CW_NO_CAVE, .merge_key = attribute->id};
    return cw_context_commit_edit(context, proposal, &edit);
}

gboolean cw_context_set_pack_value(CwContext *context, const CwAttribute *attribute, gint32 value)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_advance(&proposal,
                        cw_pack_set_value(proposal.pack, attribute, value, &proposal.error));
    return commit_pack_attribute(context, &proposal, attribute);
}

gboolean cw_context_set_pack_text(CwContext *context, const CwAttribute *attribute,
                                  const char *text)
{
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    cw_proposal_advance(&proposal,
                        cw_pack_set_text(proposal.pack, attribute, text, &proposal.error));
    return commit_pack_attribute(context, &proposal, attribute);
}

static gboolean apply_engine(CwProposal *proposal, gconstpointer name)
{
    CwSettings settings[CW_N_LEVELS];
    memcpy(settings, cw_proposal_get_cave(proposal)->settings, sizeof settings);
    cw_engine_apply(name, settings);
    return cw_proposal_set_settings(proposal, settings);
}

void cw_context_apply_engine(CwContext *context, const char *name)
{
    change_selected_caves(context, apply_engine, name, _("Engine Preset"), NULL);
}

static gboolean randomise_colours(CwProposal *proposal, gconstpointer palette)
{
    CwSettings settings[CW_N_LEVELS];
    memcpy(settings, cw_proposal_get_cave(proposal)->settings, sizeof settings);
    cw_settings_randomise_colours(settings, *(const CwPalette *)palette);
    return cw_proposal_set_settings(proposal, settings);
}

void cw_context_randomise_colours(CwContext *context, CwPalette palette)
{
    change_selected_caves(context, randomise_colours, &palette, _("Random Colours"), NULL);
}

static void reroll_seeds(gint32 seeds[CW_N_LEVELS])
{
    gint32 old[CW_N_LEVELS];
    memcpy(old, seeds, sizeof old);
    for (int level = 0; level < CW_N_LEVELS; level++) {
        int like = 0;
        while (old[like] != old[level])
            like++;
        seeds[level] = like < level ? seeds[like] : cw_seed_new();
    }
}

static void reroll_object(CwObject *object, gconstpointer)
{
    reroll_seeds(object->seeds);
}

static gboolean reroll_base_fill(CwProposal *proposal)
{
    gint32 seeds[CW_N_LEVELS];
    for (int i = 0; i < CW_N_LEVELS; i++)
        seeds[i] = cw_proposal_get_cave(proposal)->settings[i].fill_seed;
    reroll_seeds(seeds);
    return assign_values(proposal,
                         &(Assignment){cw_cave_attribute("fill_seed"), CW_ALL_LEVELS, seeds, NULL});
}

void cw_context_reroll(CwContext *context)
{
    const GArray *selected = cw_context_get_selected_objects(context);
    g_auto(CwProposal) proposal = cw_proposal_begin(context);
    if (selected->len > 0)
        cw_proposal_change_objects(&proposal, selected, reroll_object, NULL);
    else if (cw_context_get_cave(context)->map)
        cw_proposal_change_objects(&proposal, NULL, reroll_object, NULL);
    else
        reroll_base_fill(&proposal);

    if (proposal.pack == cw_context_get_pack(context))
        cw_context_refuse(context, _("Only mazes and random fills can be rerolled."));
    else
        cw_context_commit(context, &proposal, _("Reroll"), NULL);
}

void cw_context_reroll_seed(CwContext *context)
{
    cw_context_set_seed(context, cw_seed_new());
}

/* The one table of the window's actions, and the one place that enables them. */
#include "editor/inspector/inspector.h"
#include "editor/model/cave-list.h"
#include "editor/model/cave-settings.h"
#include "editor/model/cave-shape.h"
#include "editor/model/index-list.h"
#include "editor/model/objects.h"
#include "editor/model/props.h"
#include "editor/model/selection.h"
#include "editor/model/tool.h"
#include "editor/panels/palette.h"
#include "editor/panels/problems.h"
#include "editor/widgets/field.h"
#include "editor/window/window-private.h"

/* What must hold for an action to be enabled. */
typedef enum { ALWAYS, PACK, UNDO, REDO, CELLS, OBJECTS, PROPS, MAP, SOLVING, N_NEEDS } Need;

/* A row has one of the handlers. */
typedef struct {
    const char *name;
    Need need;
    void (*on_context)(CwContext *context);
    void (*on_window)(CwWindow *window);
    void (*on_canvas)(CwCanvas *canvas);
    void (*with_number)(CwWindow *window, int number);
    void (*with_text)(CwWindow *window, const char *text);
    void (*with_path)(CwWindow *window, const char *path);
} Command;

static void close_window(CwWindow *self)
{
    gtk_window_close(GTK_WINDOW(self));
}

static void undo(CwContext *context)
{
    cw_document_undo(cw_context_get_document(context));
}

static void redo(CwContext *context)
{
    cw_document_redo(cw_context_get_document(context));
}

static void swap_elements(CwContext *context)
{
    CwElement fill = cw_context_get_element(context, CW_HAND_FILL);
    cw_context_set_element(context, CW_HAND_FILL, cw_context_get_element(context, CW_HAND_DRAWING));
    cw_context_set_element(context, CW_HAND_DRAWING, fill);
}

static void reset_seed(CwContext *context)
{
    cw_context_set_seed(context, 0);
}

static void take_tool(CwWindow *self, const char *id)
{
    if (cw_tool_find(id))
        cw_context_set_tool(self->context, cw_tool_find(id));
}

static void take_recent(CwWindow *self, int place)
{
    cw_palette_panel_take_recent(CW_PALETTE_PANEL(self->palette), place - 1);
}

static void show_level(CwWindow *self, int level)
{
    cw_context_set_level(self->context, level);
}

static void turn_page(CwWindow *self, int step)
{
    cw_context_show_cave(self->context, (int)cw_context_get_cave_index(self->context) + step);
}

static void move_caves(CwWindow *self, int step)
{
    const GArray *caves = cw_context_get_selected_caves(self->context);
    int position =
        step < 0 ? (int)cw_index_at(caves, 0) - 1 : (int)cw_index_at(caves, caves->len - 1) + 2;
    int count = (int)cw_pack_count_caves(cw_context_get_pack(self->context));
    cw_context_move_caves(self->context, CLAMP(position, 0, count));
}

static void transform(CwWindow *self, const char *name)
{
    static const char *const names[] = {
        [CW_FLIP_ACROSS] = "flip-across",
        [CW_FLIP_DOWN] = "flip-down",
        [CW_TURN_CLOCKWISE] = "clockwise",
        [CW_TURN_ANTICLOCKWISE] = "anticlockwise",
    };
    for (CwTransform each = 0; each < G_N_ELEMENTS(names); each++)
        if (g_str_equal(name, names[each]))
            cw_context_transform_selection(self->context, each);
}

static void shift(CwWindow *self, const char *side)
{
    cw_context_shift_cave(self->context, g_str_equal(side, "right") - g_str_equal(side, "left"),
                          g_str_equal(side, "down") - g_str_equal(side, "up"));
}

static void randomise_colours(CwWindow *self, const char *palette)
{
    static const char *const names[] = {[CW_PALETTE_RGB] = "rgb",
                                        [CW_PALETTE_C64] = "c64",
                                        [CW_PALETTE_ATARI] = "atari",
                                        [CW_PALETTE_C64DTV] = "dtv"};
    for (CwPalette each = 0; each < G_N_ELEMENTS(names); each++)
        if (g_str_equal(palette, names[each]))
            cw_context_randomise_colours(self->context, each);
}

static void apply_engine(CwWindow *self, const char *name)
{
    cw_context_apply_engine(self->context, name);
}

static void toggle_selectable(CwContext *context)
{
    cw_context_set_value(context, cw_cave_attribute("selectable"), 0,
                         !cw_context_get_cave(context)->settings->selectable);
    cw_document_end_merging(cw_context_get_document(context));
}

static void edit_attribute(CwWindow *self, const char *id)
{
    cw_window_show_page(self, "cave");
    cw_inspector_focus_attribute(CW_INSPECTOR(self->inspector), cw_cave_attribute(id));
}

static void rename_cave(CwWindow *self)
{
    edit_attribute(self, "name");
}

static void find_setting(CwWindow *self)
{
    cw_window_show_page(self, "cave");
    cw_inspector_start_search(CW_INSPECTOR(self->inspector));
}

static void find_element(CwWindow *self)
{
    gtk_widget_show(self->palette_place);
    cw_palette_panel_start_search(CW_PALETTE_PANEL(self->palette));
}

static void focus_page(CwWindow *self, const char *page)
{
    cw_window_show_page(self, page);
    gtk_widget_child_focus(gtk_stack_get_visible_child(self->pages), GTK_DIR_TAB_FORWARD);
}

static void focus_caves(CwWindow *self)
{
    gtk_widget_show(self->strip_pane);
    gtk_widget_grab_focus(self->strip);
}

static void show_next_problem(CwWindow *self)
{
    cw_problems_show_next(CW_PROBLEMS(self->problems));
}

static void count_elements(CwWindow *self)
{
    cw_status_line_show_census(self->status);
}

static void solve_level(CwWindow *self)
{
    cw_prover_ask(self->prover, cw_context_get_cave_index(self->context),
                  cw_level_bit(cw_context_get_level(self->context)));
}

static void solve_caves(CwWindow *self)
{
    const GArray *caves = cw_context_get_selected_caves(self->context);
    for (guint n = 0; n < caves->len; n++)
        cw_prover_ask(self->prover, cw_index_at(caves, n), CW_ALL_LEVELS);
}

static void solve_pack(CwWindow *self)
{
    for (guint cave = 0; cave < cw_pack_count_caves(cw_context_get_pack(self->context)); cave++)
        cw_prover_ask(self->prover, cave, CW_ALL_LEVELS);
}

static void stop_solving(CwWindow *self)
{
    cw_prover_cancel(self->prover);
}

/* A win that the solver holds aside is not among the replays that "play.watch" knows. */
static void watch_solution(CwWindow *self)
{
    guint cave = cw_context_get_cave_index(self->context);
    int level = cw_context_get_level(self->context);
    if (cw_prover_get_standing(self->prover, cave, level) == CW_STANDING_SOLVED)
        cw_play_watch(self->play, cw_prover_get_solution(self->prover, cave, level)->replay);
    else
        g_action_group_activate_action(gtk_widget_get_action_group(GTK_WIDGET(self), "play"),
                                       "watch", NULL);
}

static const Command commands[] = {
    {"new", ALWAYS, .on_window = cw_window_new_pack},
    {"open", ALWAYS, .on_window = cw_window_choose_pack},
    {"open-recent", ALWAYS, .with_path = cw_window_open_file},
    {"open-sample", ALWAYS, .with_text = cw_window_open_sample},
    {"import", PACK, .on_window = cw_window_import_caves},
    {"save", PACK, .on_window = cw_window_save},
    {"save-as", PACK, .on_window = cw_window_save_as},
    {"export-cave", PACK, .on_window = cw_window_export_cave},
    {"export-sheet", PACK, .on_window = cw_window_export_sheet},
    {"close", ALWAYS, .on_window = close_window},

    {"undo", UNDO, undo},
    {"redo", REDO, redo},
    {"cut", PACK, .on_window = cw_window_cut},
    {"copy", PACK, .on_window = cw_window_copy},
    {"paste", PACK, .on_window = cw_window_paste},
    {"delete", PACK, .on_window = cw_window_delete},
    {"delete-objects", OBJECTS, cw_context_delete_selection},
    {"duplicate", PACK, .on_window = cw_window_duplicate},
    {"select-all", PACK, .on_window = cw_window_select_all},
    {"select-none", PACK, cw_context_select_none},
    {"transform", PACK, .with_text = transform},
    {"stamp", CELLS, cw_context_stamp_selection},
    {"raise", OBJECTS, cw_context_raise_objects},
    {"lower", OBJECTS, cw_context_lower_objects},
    {"group", OBJECTS, cw_context_group_objects},
    {"ungroup", OBJECTS, cw_context_ungroup_objects},
    {"glue", PROPS, cw_context_glue_props},
    {"unglue", PROPS, cw_context_unglue_props},
    {"reroll", PACK, cw_context_reroll},

    {"tool", PACK, .with_text = take_tool},
    {"recent-element", PACK, .with_number = take_recent},
    {"swap-elements", PACK, swap_elements},
    {"find-element", PACK, .on_window = find_element},

    {"add-cave", PACK, cw_context_add_cave},
    {"add-object-cave", PACK, cw_context_add_object_cave},
    {"duplicate-caves", PACK, cw_context_duplicate_caves},
    {"delete-caves", PACK, cw_context_delete_caves},
    {"move-caves", PACK, .with_number = move_caves},
    {"rename", PACK, .on_window = rename_cave},
    {"selectable", PACK, toggle_selectable},
    {"edit-attribute", PACK, .with_text = edit_attribute},
    {"find-setting", PACK, .on_window = find_setting},
    {"engine", PACK, .with_text = apply_engine},
    {"random-colours", PACK, .with_text = randomise_colours},
    {"shrink", PACK, cw_context_shrink_cave},
    {"crop", CELLS, cw_context_crop_cave},
    {"shift", PACK, .with_text = shift},
    {"flatten", PACK, cw_context_flatten_cave},
    {"remove-map", MAP, cw_context_remove_map},
    {"count", PACK, .on_window = count_elements},

    {"turn-page", PACK, .with_number = turn_page},
    {"level", PACK, .with_number = show_level},
    {"reroll-seed", PACK, cw_context_reroll_seed},
    {"reset-seed", PACK, reset_seed},
    {"zoom-in", PACK, .on_canvas = cw_canvas_zoom_in},
    {"zoom-out", PACK, .on_canvas = cw_canvas_zoom_out},
    {"zoom-fit", PACK, .on_canvas = cw_canvas_zoom_to_fit},
    {"focus-page", PACK, .with_text = focus_page},
    {"focus-caves", PACK, .on_window = focus_caves},
    {"next-problem", PACK, .on_window = show_next_problem},

    {"solve-level", PACK, .on_window = solve_level},
    {"solve-caves", PACK, .on_window = solve_caves},
    {"solve-pack", PACK, .on_window = solve_pack},
    {"stop-solving", SOLVING, .on_window = stop_solving},
    {"watch", PACK, .on_window = watch_solution},
};

static void on_activate(GSimpleAction *action, GVariant *parameter, CwWindow *self)
{
    const Command *command = g_object_get_data(G_OBJECT(action), "command");
    cw_field_finish_typing(gtk_window_get_focus(GTK_WINDOW(self)));
    if (command->on_context)
        command->on_context(self->context);
    else if (command->on_window)
        command->on_window(self);
    else if (command->on_canvas)
        command->on_canvas(self->canvas);
    else if (command->with_number)
        command->with_number(self, g_variant_get_int32(parameter));
    else if (command->with_text)
        command->with_text(self, g_variant_get_string(parameter, NULL));
    else
        command->with_path(self, g_variant_get_bytestring(parameter));
}

/* The state of an action that shows one in a menu or a button; otherwise NULL. */
static GVariant *get_state(CwWindow *self, const Command *command)
{
    if (command->with_text == take_tool)
        return g_variant_new_string(cw_context_get_tool(self->context)->id);
    if (command->with_number == show_level)
        return g_variant_new_int32(cw_context_get_level(self->context));
    if (command->on_context == toggle_selectable)
        return g_variant_new_boolean(cw_context_get_cave(self->context)->settings->selectable);
    return NULL;
}

static const GVariantType *get_parameter_type(const Command *command)
{
    if (command->with_number)
        return G_VARIANT_TYPE_INT32;
    if (command->with_text)
        return G_VARIANT_TYPE_STRING;
    return command->with_path ? G_VARIANT_TYPE_BYTESTRING : NULL;
}

void cw_window_add_actions(CwWindow *window)
{
    static const char *const options[] = {"make-objects", "mirror-across", "mirror-down",
                                          "this-level"};
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(GPropertyAction) action =
            g_property_action_new(options[i], window->context, options[i]);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
    for (const Command *command = commands; command < commands + G_N_ELEMENTS(commands);
         command++) {
        g_autoptr(GSimpleAction) action =
            g_object_new(G_TYPE_SIMPLE_ACTION, "name", command->name, "parameter-type",
                         get_parameter_type(command), "state", get_state(window, command), NULL);
        g_object_set_data(G_OBJECT(action), "command", (gpointer)command);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
}

void cw_window_update_actions(CwWindow *window)
{
    CwContext *context = window->context;
    gboolean editing = cw_window_is_editing(window);
    const gboolean holds[N_NEEDS] = {
        [ALWAYS] = TRUE,
        [PACK] = editing,
        [UNDO] = cw_document_get_undo_label(window->document) != NULL,
        [REDO] = cw_document_get_redo_label(window->document) != NULL,
        [CELLS] = cw_context_get_selected_cells(context, NULL),
        [OBJECTS] = cw_context_get_selected_objects(context)->len > 0,
        [PROPS] = cw_context_get_selected_props(context)->len > 0,
        [MAP] = cw_context_get_cave(context)->map != NULL,
        [SOLVING] = cw_prover_is_busy(window->prover, NULL),
    };
    for (const Command *command = commands; command < commands + G_N_ELEMENTS(commands);
         command++) {
        GSimpleAction *action =
            G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), command->name));
        g_simple_action_set_enabled(action,
                                    holds[command->need] && (editing || command->need == ALWAYS));
        GVariant *state = get_state(window, command);
        if (state)
            g_simple_action_set_state(action, state);
    }

    /* Until there is a pack, there is nothing to play. */
    GActionMap *play = G_ACTION_MAP(gtk_widget_get_action_group(GTK_WIDGET(window), "play"));
    static const char *const starters[] = {"test", "test-here", "watch", "fit", "game"};
    for (guint i = 0; i < G_N_ELEMENTS(starters); i++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(play, starters[i])),
                                    editing);
}

/* The panels round the canvas, and the windows beside it. */
#include "editor/app/manual.h"
#include "editor/model/cave-settings.h"
#include "editor/model/props.h"
#include "editor/model/tool.h"
#include "editor/panels/cave-card.h"
#include "editor/widgets/helpers.h"
#include "tests/window/studio.h"

static const CwCave *cave_at(const Studio *studio, guint index)
{
    return cw_pack_get_cave(cw_context_get_pack(studio->context), index);
}

/* Somewhere in the left half of a card. */
static CwPoint on_card(int index)
{
    return (CwPoint){index * (CW_CARD_WIDTH + 4) + 30, 30};
}

static void test_palette(Studio *studio, gconstpointer)
{
    gtk_widget_activate(find_named(studio->window, "Amoeba"));
    g_assert_cmpint(cw_context_get_element(studio->context, CW_HAND_DRAWING), ==,
                    CW_ELEMENT_AMOEBA);
    tap_key(studio->window, "4");
    g_assert_cmpint(cw_context_get_element(studio->context, CW_HAND_DRAWING), ==,
                    CW_ELEMENT_DIAMOND);

    /* Letters that are typed into an entry choose no tool. */
    tap_key(studio->window, "<Control>f");
    for (const char *const *key = (const char *[]){"s", "l", "i", "m", "e", "Return", NULL}; *key;
         key++)
        tap_key(studio->window, *key);
    g_assert_cmpint(cw_context_get_element(studio->context, CW_HAND_DRAWING), ==, CW_ELEMENT_SLIME);
    g_assert_cmpstr(cw_context_get_tool(studio->context)->id, ==, "pencil");
    tap_key(studio->window, "<Control>f");
    tap_key(studio->window, "Escape");
    tap_key(studio->window, "l");
    g_assert_cmpstr(cw_context_get_tool(studio->context)->id, ==, "line");
}

static void test_one_setting_in_several_caves(Studio *studio, gconstpointer)
{
    drag(find_named(studio->window, "Caves"), on_card(2), on_card(2), GDK_SHIFT_MASK);
    type_into(studio, "Time", "7");
    type_into(studio, "Time", "77");
    for (guint cave = 0; cave < 3; cave++)
        g_assert_cmpint(cave_at(studio, cave)->settings[4].cave_time, ==, 77);

    tap_key(studio->window, "<Alt>Return");
    type_into(studio, "Time on level 5", "30");
    g_assert_cmpint(cave_at(studio, 1)->settings[0].cave_time, ==, 77);
    g_assert_cmpint(cave_at(studio, 1)->settings[4].cave_time, ==, 30);
    tap_key(studio->window, "<Alt>BackSpace");
    g_assert_cmpint(cave_at(studio, 2)->settings[4].cave_time, ==,
                    cw_cave_attribute("cave_time")->defaults[4]);

    for (int step = 0; step < 3; step++)
        tap_key(studio->window, "<Control>z");
    g_assert_false(cw_document_is_modified(studio->document));
}

/* The default of this setting differs from level to level. */
static void test_unused_levels_are_left_out(Studio *studio, gconstpointer)
{
    const char *label = cw_cave_attribute("points_per_second")->label;
    GtkEntry *entry = GTK_ENTRY(find_named(studio->window, label));
    g_assert_cmpstr(gtk_entry_get_text(entry), ==, "");
    cw_context_set_pack_value(studio->context, cw_pack_attribute("levels"), 1);
    g_assert_cmpstr(gtk_entry_get_text(entry), ==, "1");
    g_assert_null(find_widget(studio->window, "A value for each level"));

    activate(studio, "level(2)");
    g_autofree char *second = g_strconcat(label, " on level 2", NULL);
    g_assert_cmpstr(gtk_entry_get_text(GTK_ENTRY(find_named(studio->window, second))), ==, "2");
}

static void test_only_what_applies(Studio *studio, gconstpointer)
{
    const CwAttribute *attribute = cw_cave_attribute("amoeba_threshold");
    type_into(studio, "Find a setting", attribute->key);
    GtkWidget *field = find_named(studio->window, attribute->label);
    g_assert_false(gtk_widget_is_sensitive(field));
    paint(studio->context, 6, 2, CW_ELEMENT_AMOEBA);
    RUN_UNTIL(gtk_widget_is_sensitive(field));
}

static void test_cave_list(Studio *studio, gconstpointer)
{
    drag(find_named(studio->window, "Caves"), on_card(0), on_card(2), 0);
    g_assert_cmpstr(cave_at(studio, 1)->texts.name, ==, "Proven");
    tap_key(studio->window, "<Control>x");
    g_assert_cmpuint(cw_pack_count_caves(cw_context_get_pack(studio->context)), ==, 2);
    tap_key(studio->window, "<Control>v");
    RUN_UNTIL(cw_pack_count_caves(cw_context_get_pack(studio->context)) == 3);
    g_assert_cmpuint(cave_at(studio, 2)->replays->len, ==, 1);

    tap_key(studio->window, "F2");
    tap_key(studio->window, "b");
    g_assert_cmpstr(cave_at(studio, 2)->texts.name, ==, "b");
}

static void test_problems_never_move_the_canvas(Studio *studio, gconstpointer)
{
    GtkWidget *canvas = GTK_WIDGET(cw_window_get_canvas(CW_WINDOW(studio->window)));
    GtkAllocation before;
    GtkAllocation after;
    gtk_widget_get_allocation(canvas, &before);
    paint(studio->context, 5, 1, CW_ELEMENT_DIRT);
    RUN_UNTIL(find_widget(studio->window, "Level 1 is broken"));
    g_assert_null(find_widget(studio->window, "No problems"));
    tap_key(studio->window, "F8");

    for (const char *const *key = (const char *[]){"<Control>2", "<Control>3", "<Control>4", NULL};
         *key; key++) {
        tap_key(studio->window, *key);
        wait_for_drawing(canvas);
        gtk_widget_get_allocation(canvas, &after);
        g_assert_true(gdk_rectangle_equal(&before, &after));
    }
}

static void test_side_panel_holds_wide_tabs(Studio *studio, gconstpointer)
{
    g_object_set(gtk_settings_get_default(), "gtk-font-name", "Sans 16", NULL);
    activate(studio, "new");
    GtkWidget *window = find_window(studio, CW_TYPE_WINDOW);
    wait_for_drawing(cw_window_get_canvas(CW_WINDOW(window)));
    GtkWidget *tabs =
        gtk_widget_get_ancestor(find_widget(window, "Replays"), GTK_TYPE_STACK_SWITCHER);
    GtkWidget *panel = gtk_widget_get_ancestor(tabs, GTK_TYPE_SCROLLED_WINDOW);
    g_assert_cmpint(gtk_widget_get_allocated_width(tabs), <=,
                    gtk_widget_get_allocated_width(panel));
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-font-name");
}

static void test_faulty_line_is_mended(Studio *studio, gconstpointer)
{
    g_autoptr(CwPack) faulty =
        cw_pack_new_from_text("[cave]\nCaveTime=long\n[map]\nPdX\n[/map]\n", NULL);
    cw_document_reset(studio->document, faulty);
    RUN_UNTIL(find_widget(studio->window, "Line 2: CaveTime=long"));
    g_assert_false(cave_at(studio, 0)->readable);

    tap_key(studio->window, "F8");
    GtkWidget *entry = find_named(studio->window, "Line of the file");
    g_assert_cmpstr(gtk_entry_get_text(GTK_ENTRY(entry)), ==, "CaveTime=long");
    gtk_entry_set_text(GTK_ENTRY(entry), "CaveTime=40");
    gtk_widget_activate(entry);
    g_assert_true(cave_at(studio, 0)->readable);
    g_assert_cmpint(cave_at(studio, 0)->settings->cave_time, ==, 40);
    g_assert_null(find_widget(studio->window, "Line 2"));
    g_assert_false(gtk_widget_get_mapped(entry));
}

static void test_object_form(Studio *studio, gconstpointer)
{
    activate(studio, "tool::point");
    paint(studio->context, 2, 2, CW_ELEMENT_WALL);
    type_into(studio, cw_object_kinds[CW_OBJECT_POINT].parameters[0].label, "4");
    gtk_button_clicked(GTK_BUTTON(find_named(studio->window, "Shown on level 2")));
    const CwObject *object = &g_array_index(cave_at(studio, 0)->objects, CwObject, 0);
    g_assert_cmpint(object->from.x, ==, 4);
    g_assert_cmpuint(object->levels, ==, CW_ALL_LEVELS & ~2U);
}

static void test_prop_forms(Studio *studio, gconstpointer)
{
    for (CwPropKind kind = 0; kind < CW_N_PROP_KINDS; kind++) {
        cw_context_set_prop_kind(studio->context, kind);
        cw_context_press(studio->context, (CwPoint){2, 2}, 0);
        cw_context_release(studio->context);
        RUN_UNTIL(find_widget(studio->window, cw_prop_kinds[kind].help));
        if (kind == CW_PROP_SIGN)
            tap_key(studio->window, "Return"); /* ends the typing of its text */
        type_into(studio, "Name", "thing");
        g_assert_cmpstr(cw_props_prop(cave_at(studio, 0)->props, 0)->name, ==, "thing");
        activate(studio, "delete");
    }
}

static void test_text_is_not_left_selected(Studio *studio, gconstpointer)
{
    GtkWidget *entry = find_named(studio->window, "Clock limit");
    gtk_widget_grab_focus(entry);
    g_assert_true(gtk_editable_get_selection_bounds(GTK_EDITABLE(entry), NULL, NULL));
    tap_key(studio->window, "Escape");
    g_assert_false(gtk_editable_get_selection_bounds(GTK_EDITABLE(entry), NULL, NULL));
}

static void test_prop_colour_is_taken_away(Studio *studio, gconstpointer)
{
    cw_context_set_prop_kind(studio->context, CW_PROP_SENSOR);
    cw_context_press(studio->context, (CwPoint){2, 2}, 0);
    cw_context_release(studio->context);
    gtk_button_clicked(GTK_BUTTON(find_named(studio->window, "Colour")));
    type_into(studio, "The colour as a file names it, such as Orange or #ff8800", "White");
    tap_key(studio->window, "Return");
    g_assert_cmpint(cw_props_prop(cave_at(studio, 0)->props, 0)->colour, ==, CW_COLOUR_C64(1));
    gtk_button_clicked(GTK_BUTTON(find_named(studio->window, "None")));
    g_assert_cmpint(cw_props_prop(cave_at(studio, 0)->props, 0)->colour, ==, CW_NO_COLOUR);
}

static void test_prop_is_not_offered_itself(Studio *studio, gconstpointer)
{
    for (int x = 2; x <= 3; x++) {
        cw_context_set_prop_kind(studio->context, x == 2 ? CW_PROP_SWORD : CW_PROP_MAGNET);
        cw_context_press(studio->context, (CwPoint){x, 2}, 0);
        cw_context_release(studio->context);
    }
    gtk_widget_grab_focus(find_named(studio->window, "Glued to"));
    tap_key(studio->window, "space");
    GtkWidget *menu =
        gtk_window_group_get_current_grab(gtk_window_get_group(GTK_WINDOW(studio->window)));
    const CwProps *props = cave_at(studio, 0)->props;
    g_assert_nonnull(find_widget(menu, cw_props_prop(props, 0)->name));
    g_assert_null(find_widget(menu, cw_props_prop(props, 1)->name));
    gtk_menu_popdown(GTK_MENU(menu));
}

static void test_no_painting_hint_in_play(Studio *studio, gconstpointer)
{
    const char *hint = cw_context_get_tool(studio->context)->hint;
    GtkLabel *message = GTK_LABEL(find_widget(studio->window, hint));
    tap_key(studio->window, "<Control>t");
    g_assert_cmpstr(gtk_label_get_text(message), ==, "");
    tap_key(studio->window, "Escape");
    g_assert_cmpstr(gtk_label_get_text(message), ==, hint);
}

/* Every section is opened, so that every kind of row is built. */
static void test_controls_have_names(Studio *studio, gconstpointer)
{
    type_into(studio, "Find a setting", " ");
    find_named(studio->window, "Story");
    tap_key(studio->window, "<Control>4");
    g_autoptr(GPtrArray) widgets = cw_widget_list_all(studio->window);
    for (guint i = 0; i < widgets->len; i++) {
        GtkWidget *widget = widgets->pdata[i];
        GtkWidget *parent = gtk_widget_get_parent(widget);
        gboolean is_gtks_own = GTK_IS_TOOLBAR(parent) || GTK_IS_TREE_VIEW(parent);
        if (!(GTK_IS_BUTTON(widget) || GTK_IS_ENTRY(widget)) || is_gtks_own)
            continue;
        const char *name = atk_object_get_name(gtk_widget_get_accessible(widget));
        g_autofree char *place =
            name && *name ? NULL : gtk_widget_path_to_string(gtk_widget_get_path(widget));
        g_assert_cmpstr(place, ==, NULL);
    }
    int width = 0;
    int height = 0;
    gtk_widget_get_preferred_width(studio->window, &width, NULL);
    gtk_widget_get_preferred_height(studio->window, &height, NULL);
    g_assert_cmpint(width, <=, 1280);
    g_assert_cmpint(height, <=, 720);
}

static void test_side_windows(Studio *studio, gconstpointer)
{
    tap_key(studio->window, "F1");
    GtkWidget *manual = find_window(studio, CW_TYPE_MANUAL);
    g_auto(GStrv) pages = g_resources_enumerate_children(CW_RESOURCES "/docs", 0, NULL);
    for (char **page = pages; *page; page++)
        g_assert_true(cw_manual_go_to(CW_MANUAL(manual), *page));
    cw_manual_go_to(CW_MANUAL(manual), "editor.md#nothing-is-lost");
    RUN_UNTIL(find_widget(manual, "Nothing is lost"));
    g_assert_false(cw_manual_go_to(CW_MANUAL(manual), "https://example.org/"));

    tap_key(studio->window, "<Control>comma");
    g_assert_nonnull(find_widget(find_window(studio, GTK_TYPE_DIALOG), "Appearance"));
    g_action_group_activate_action(G_ACTION_GROUP(studio_get_application()), "shortcuts", NULL);
    g_assert_nonnull(find_widget(find_window(studio, GTK_TYPE_SHORTCUTS_WINDOW), "Pencil"));
}

void add_panel_tests(void)
{
    static const StudioTest tests[] = {
        {"/panels/palette", test_palette},
        {"/panels/one-setting-in-several-caves", test_one_setting_in_several_caves},
        {"/panels/unused-levels-are-left-out", test_unused_levels_are_left_out},
        {"/panels/only-what-applies", test_only_what_applies},
        {"/panels/cave-list", test_cave_list},
        {"/panels/problems-never-move-the-canvas", test_problems_never_move_the_canvas},
        {"/panels/side-panel-holds-wide-tabs", test_side_panel_holds_wide_tabs},
        {"/panels/faulty-line-is-mended", test_faulty_line_is_mended},
        {"/panels/object-form", test_object_form},
        {"/panels/prop-forms", test_prop_forms},
        {"/panels/text-is-not-left-selected", test_text_is_not_left_selected},
        {"/panels/prop-colour-is-taken-away", test_prop_colour_is_taken_away},
        {"/panels/prop-is-not-offered-itself", test_prop_is_not_offered_itself},
        {"/panels/no-painting-hint-in-play", test_no_painting_hint_in_play},
        {"/panels/controls-have-names", test_controls_have_names},
        {"/panels/side-windows", test_side_windows},
    };
    studio_add_tests(tests, G_N_ELEMENTS(tests));
}

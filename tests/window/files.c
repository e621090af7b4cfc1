/* The whole loop, and the ways into and out of a window. */
#include "bdcff/edit.h"
#include "editor/play/replays/wins.h"
#include "editor/widgets/helpers.h"
#include "editor/window/samples.h"
#include "tests/window/studio.h"

static int run_cavecheck(const char *path, const char *cave)
{
    g_autoptr(GSubprocess) process =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                         NULL, CAVECHECK, "verify", "--cave", cave, path, NULL);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
    return g_subprocess_get_exit_status(process);
}

static void test_open_play_win_save(Studio *studio, gconstpointer)
{
    g_assert_cmpint(run_cavecheck(studio->path, "2"), ==, 1);
    tap_key(studio->window, "Page_Down");
    paint(studio->context, 1, 2, CW_ELEMENT_WALL);
    tap_key(studio->window, "<Control>t");
    send_key(studio->window, GDK_KEY_PRESS, "Right");
    RUN_UNTIL(cw_context_get_cave(studio->context)->replays->len == 1);
    send_key(studio->window, GDK_KEY_RELEASE, "Right");
    tap_key(studio->window, "Escape");
    tap_key(studio->window, "<Control>s");

    g_autofree char *saved = read_file(studio->path);
    g_assert_nonnull(strstr(saved, "; A comment that must survive"));
    g_assert_nonnull(strstr(saved, "RecordedWith=Cavewright"));
    g_assert_cmpint(run_cavecheck(studio->path, "2"), ==, 0);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(studio->window)), ==, "corridors.bd");
}

static void test_solve_and_save(Studio *studio, gconstpointer)
{
    tap_key(studio->window, "Page_Down");
    tap_key(studio->window, "F7");
    RUN_UNTIL(find_widget(studio->window, "The solver has added 1 win."));
    tap_key(studio->window, "<Control>s");
    g_assert_cmpint(run_cavecheck(studio->path, "2"), ==, 0);
}

static void test_watches_a_win_held_aside(Studio *studio, gconstpointer)
{
    GSettings *settings = cw_application_get_settings(CW_APPLICATION(studio_get_application()));
    g_settings_set_boolean(settings, "solve-when-idle", TRUE);
    tap_key(studio->window, "Page_Down");
    RUN_UNTIL(find_widget(studio->window, "The solver has a win that is not in the pack yet."));
    g_settings_set_boolean(settings, "solve-when-idle", FALSE);
    tap_key(studio->window, "F6");
    g_assert_nonnull(find_widget(studio->window, "Go back to editing (Escape)"));
    g_assert_false(cw_document_is_modified(studio->document));
}

static void answer(const Studio *studio, const char *key, const char *button)
{
    tap_key(studio->window, key);
    click(find_window(studio, GTK_TYPE_MESSAGE_DIALOG), button);
}

static void test_every_way_out_asks(Studio *studio, gconstpointer)
{
    paint(studio->context, 1, 2, CW_ELEMENT_WALL);
    answer(studio, "<Control>w", "Cancel");
    answer(studio, "<Control>q", "Cancel");
    g_assert_true(cw_document_is_modified(studio->document));

    answer(studio, "<Control>q", "Discard");
    RUN_UNTIL(!studio->window);
    g_autofree char *text = read_file(studio->path);
    g_assert_cmpstr(text, ==, corridors);
}

static void test_closing_saves_what_is_being_typed(Studio *studio, gconstpointer)
{
    activate(studio, "edit-attribute::width");
    type_into(studio, "Width", "20");
    g_assert_false(cw_document_is_modified(studio->document));
    gtk_window_close(GTK_WINDOW(studio->window));
    gtk_window_activate_default(GTK_WINDOW(find_window(studio, GTK_TYPE_MESSAGE_DIALOG)));
    RUN_UNTIL(!studio->window);
    g_autofree char *text = read_file(studio->path);
    g_assert_nonnull(strstr(text, "Size=20 4"));
}

/* A cave so large that its win is checked on another thread. */
static void begin_to_keep_a_long_win(Studio *studio)
{
    g_autoptr(CwPack) vast = cw_pack_new_from_text(
        "[BDCFF]\n[cave]\nSize=1024 1024\n[objects]\nPoint=1 1 INBOX\nPoint=2 1 OUTBOXopen\n"
        "[/objects]\n[replay]\nMovements=.30 r2\n[/replay]\n[/cave]\n",
        NULL);
    g_autoptr(CwPack) unproven = cw_pack_remove_replay(vast, 0, 0);
    cw_document_reset(studio->document, unproven);
    cw_context_keep_win(studio->context, 0, cw_pack_get_cave(vast, 0)->replays->pdata[0], "me",
                        NULL, NULL);
    g_assert_false(cw_document_is_modified(studio->document));
}

static void test_saving_waits_for_a_win(Studio *studio, gconstpointer)
{
    begin_to_keep_a_long_win(studio);
    g_action_group_activate_action(G_ACTION_GROUP(studio->window), "save", NULL);
    g_assert_cmpint(run_cavecheck(studio->path, "1"), ==, 0);
}

static void test_closing_waits_for_a_win(Studio *studio, gconstpointer)
{
    begin_to_keep_a_long_win(studio);
    gboolean stays = FALSE;
    g_signal_emit_by_name(studio->window, "delete-event", NULL, &stays);
    g_assert_true(stays);
    g_assert_cmpuint(cw_context_get_cave(studio->context)->replays->len, ==, 1);
}

static void test_reloading_waits_for_a_win(Studio *studio, gconstpointer)
{
    g_assert_true(g_file_set_contents(studio->path, "[BDCFF]\n[cave]\n[/cave]\n", -1, NULL));
    RUN_UNTIL(find_widget(studio->window, "Reload"));
    begin_to_keep_a_long_win(studio);
    click(studio->window, "Reload");
    g_assert_cmpuint(cw_context_get_cave(studio->context)->replays->len, ==, 1);
    RUN_UNTIL(find_widget(studio->window, "Drop My Changes and Reload"));
}

static void test_foreign_change_asks(Studio *studio, gconstpointer)
{
    paint(studio->context, 1, 2, CW_ELEMENT_WALL);
    g_autofree char *theirs = g_strconcat("; theirs\n", corridors, NULL);
    g_assert_true(g_file_set_contents(studio->path, theirs, -1, NULL));
    RUN_UNTIL(find_widget(studio->window, "Drop My Changes and Reload"));

    tap_key(studio->window, "<Control>s");
    g_autofree char *kept = read_file(studio->path);
    g_assert_cmpstr(kept, ==, theirs);
    click(studio->window, "Overwrite It");
    g_autofree char *ours = read_file(studio->path);
    g_assert_nonnull(strstr(ours, "Ww.....W"));
    g_assert_null(find_widget(studio->window, "Another program"));
}

static void open_in(const Studio *studio, const char *path)
{
    cw_window_open_file(CW_WINDOW(studio->window), path);
}

static void test_opening_loses_nothing(Studio *studio, gconstpointer)
{
    paint(studio->context, 1, 2, CW_ELEMENT_WALL);
    g_autofree char *empty = make_file("<b>empty.bd", "");
    open_in(studio, empty);
    RUN_UNTIL(find_widget(studio->window, "“<b>empty.bd” could not be opened."));
    open_in(studio, studio->path);
    g_assert_cmpuint(g_list_length(gtk_application_get_windows(studio_get_application())), ==, 1);

    g_autofree char *other = make_file("other.bd", corridors);
    open_in(studio, other);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(find_window(studio, CW_TYPE_WINDOW))), ==,
                    "other.bd");
    g_assert_true(cw_document_is_modified(studio->document));
}

/* "location-popup" is what a typed slash does. No frame is drawn before the next key. */
static void test_path_is_typed_at_once(Studio *studio, gconstpointer)
{
    tap_key(studio->window, "<Control>4");
    click(studio->window, "Choose…");
    GtkWidget *dialog = find_window(studio, GTK_TYPE_FILE_CHOOSER_DIALOG);
    wait_for_drawing(dialog);
    g_autoptr(GPtrArray) widgets = cw_widget_list_all(dialog);
    for (guint i = 0; i < widgets->len; i++)
        if (GTK_IS_FILE_CHOOSER_WIDGET(widgets->pdata[i]))
            g_signal_emit_by_name(widgets->pdata[i], "location-popup", "/");
    tap_key(dialog, "q");
    GtkEntry *entry = GTK_ENTRY(gtk_window_get_focus(GTK_WINDOW(dialog)));
    g_assert_cmpstr(gtk_entry_get_text(entry), ==, "/q");
}

static void test_welcome_opens_a_sample(Studio *studio, gconstpointer)
{
    g_auto(GStrv) samples = cw_sample_list();
    g_autoptr(CwPack) sample = cw_sample_load(samples[0], NULL);
    g_application_activate(g_application_get_default());
    GtkWidget *window = find_window(studio, CW_TYPE_WINDOW);
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "save"));
    gtk_button_clicked(GTK_BUTTON(find_named(window, cw_pack_get_texts(sample)->name)));
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, cw_pack_get_texts(sample)->name);
}

static void test_offers_work_back(Studio *studio, gconstpointer)
{
    g_autofree char *folder =
        g_build_filename(g_get_user_data_dir(), "cavewright", "recovery", NULL);
    g_autofree char *copy = g_build_filename(folder, "left.recovery", NULL);
    g_autofree char *contents =
        g_strconcat("[Cavewright recovery]\nVersion=1\nTime=0\n\n", corridors, NULL);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(copy, contents, -1, NULL));

    g_application_activate(g_application_get_default());
    GtkWidget *window = find_window(studio, CW_TYPE_WINDOW);
    click(window, "Restore");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "• Corridors");
    g_assert_false(g_file_test(copy, G_FILE_TEST_EXISTS));
}

void add_file_tests(void)
{
    static const StudioTest tests[] = {
        {"/window/open-play-win-save", test_open_play_win_save},
        {"/window/solve-and-save", test_solve_and_save},
        {"/window/watches-a-win-held-aside", test_watches_a_win_held_aside},
        {"/window/every-way-out-asks", test_every_way_out_asks},
        {"/window/closing-saves-what-is-being-typed", test_closing_saves_what_is_being_typed},
        {"/window/saving-waits-for-a-win", test_saving_waits_for_a_win},
        {"/window/closing-waits-for-a-win", test_closing_waits_for_a_win},
        {"/window/reloading-waits-for-a-win", test_reloading_waits_for_a_win},
        {"/window/foreign-change-asks", test_foreign_change_asks},
        {"/window/opening-loses-nothing", test_opening_loses_nothing},
        {"/window/path-is-typed-at-once", test_path_is_typed_at_once},
        {"/window/welcome-opens-a-sample", test_welcome_opens_a_sample},
        {"/window/offers-work-back", test_offers_work_back},
    };
    studio_add_tests(tests, G_N_ELEMENTS(tests));
}

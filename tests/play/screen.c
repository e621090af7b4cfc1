/* Playing through the widgets and the keyboard. */
#include "tests/play/rig.h"

#include "editor/model/cave-settings.h"
#include "editor/play/game/high-scores.h"

#define QUICK(attributes) CAVE("FrameTime=20\n" attributes, CORRIDOR)

static Rig *open_pack(const char *text)
{
    g_autoptr(CwPack) pack = sample_pack(text);
    return rig_new(pack);
}

static const GPtrArray *replays_of(const Rig *rig)
{
    return cw_context_get_cave(rig->context)->replays;
}

static void run_right_until(GtkWidget *window, const char *text)
{
    send_key(window, GDK_KEY_PRESS, "Right");
    RUN_UNTIL(find_widget(window, text));
    send_key(window, GDK_KEY_RELEASE, "Right");
}

static void win_playtest(Rig *rig)
{
    tap_key(rig->window, "<Control>t");
    g_assert_true(cw_canvas_has_guest(rig->canvas));
    run_right_until(rig->window, "Kept as the solution");
    g_assert_cmpuint(replays_of(rig)->len, ==, 1);
}

static void test_win_fit_and_leave(void)
{
    g_autoptr(Rig) rig = open_pack(QUICK(""));
    win_playtest(rig);
    click(rig->window, "Fit to My Run");
    g_assert_cmpint(cw_context_get_cave(rig->context)->settings->cave_time, ==, 5);

    tap_key(rig->window, "i");
    tap_key(rig->window, "v");
    tap_key(rig->window, "comma");
    RUN_UNTIL(find_widget(rig->window, "Diamonds needed"));
    wait_for_drawing(rig->canvas);

    tap_key(rig->window, "Escape");
    g_assert_false(cw_canvas_has_guest(rig->canvas));
    g_assert_null(find_widget(rig->window, "Diamonds needed"));
    g_settings_set_boolean(rig->settings, "show-forecast", TRUE);
    wait_for_drawing(rig->canvas);
}

static void test_broken_replay_is_taken_over(void)
{
    g_autoptr(Rig) rig = open_pack(CAVE("FrameTime=20\n", "WWWWWW\nWPd.XW\nWWWdWW\nWWWWWW\n"));
    win_playtest(rig);
    tap_key(rig->window, "Escape");
    wait_for_drawing(rig->canvas);
    for (int row = 0; row < cw_context_get_grid(rig->context)->height; row++)
        tap_key(rig->window, "Down");
    cw_context_set_value(rig->context, cw_cave_attribute("diamonds_required"), 0, 2);
    RUN_UNTIL(find_widget(rig->window, "no longer wins"));
    /* The cursor is on the lowest row. */
    GtkWidget *notice =
        gtk_widget_get_ancestor(find_widget(rig->window, "no longer wins"), GTK_TYPE_EVENT_BOX);
    g_assert_cmpint(gtk_widget_get_valign(notice), ==, GTK_ALIGN_START);
    wait_for_drawing(rig->canvas);

    click(rig->window, "Take Over");
    tap_key(rig->window, "Right");
    tap_key(rig->window, "Right");
    tap_key(rig->window, "Down");
    tap_key(rig->window, "Up");
    run_right_until(rig->window, "Kept as the solution");
    tap_key(rig->window, "Escape");
    RUN_UNTIL(!find_widget(rig->window, "no longer wins") && find_widget(rig->window, "Wins with"));
    g_assert_cmpuint(replays_of(rig)->len, ==, 1);
}

static void test_story_stands_above_the_cave(void)
{
    g_autoptr(Rig) rig = open_pack(QUICK("Story=Once <upon> a time\n") QUICK(""));
    g_assert_null(find_widget(rig->window, "Once <upon> a time"));
    win_playtest(rig);
    wait_for_drawing(rig->canvas);
    g_assert_nonnull(find_widget(rig->window, "Once <upon> a time"));
    int under_story = gtk_widget_get_allocated_height(GTK_WIDGET(rig->canvas));

    cw_context_show_cave(rig->context, 1);
    wait_for_drawing(rig->canvas);
    g_assert_null(find_widget(rig->window, "Once <upon> a time"));
    g_assert_cmpint(gtk_widget_get_allocated_height(GTK_WIDGET(rig->canvas)), >, under_story);
}

static void select_first_replay(Rig *rig)
{
    RUN_UNTIL(find_widget(rig->window, "#1 · Level 1 · me"));
    GtkWidget *row = gtk_widget_get_ancestor(find_widget(rig->window, "#1 · Level 1 · me"),
                                             GTK_TYPE_LIST_BOX_ROW);
    gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(row)), GTK_LIST_BOX_ROW(row));
}

static void test_replay_list(void)
{
    g_autoptr(Rig) rig = open_pack(QUICK(""));
    win_playtest(rig);
    tap_key(rig->window, "Escape");

    select_first_replay(rig);
    click(rig->window, "Rename");
    GtkWidget *entry = gtk_window_get_focus(GTK_WINDOW(rig->window));
    gtk_entry_set_text(GTK_ENTRY(entry), "The <short> way");
    gtk_widget_activate(entry);
    RUN_UNTIL(find_widget(rig->window, "The <short> way") && !gtk_widget_get_mapped(entry));

    click(rig->window, "Watch");
    RUN_UNTIL(find_widget(rig->window, "Won with"));
    tap_key(rig->window, "r");
    tap_key(rig->window, "e");
    click(rig->window, "Insert a frame here");
    wait_for_drawing(rig->canvas);
    click(rig->window, "Keep Changes");
    g_assert_cmpuint(cw_replay_count_frames(replays_of(rig)->pdata[0]), ==, 12);
    tap_key(rig->window, "Escape");

    select_first_replay(rig);
    click(rig->window, "Delete");
    g_assert_cmpuint(replays_of(rig)->len, ==, 0);
}

static void test_rebinding(void)
{
    g_autoptr(Rig) rig = open_pack(QUICK(""));
    GtkWidget *preferences =
        g_object_new(GTK_TYPE_WINDOW, "child", cw_play_preferences_new(rig->settings), NULL);
    gtk_widget_show(preferences);
    click(preferences, "Right");
    tap_key(preferences, "d");
    gtk_widget_destroy(preferences);

    tap_key(rig->window, "<Control>t");
    send_key(rig->window, GDK_KEY_PRESS, "d");
    RUN_UNTIL(replays_of(rig)->len == 1);
    g_assert_cmpint(cw_command_for_key("Right", rig->settings), ==, CW_NO_COMMAND);
}

static GtkWidget *find_game_window(Rig *rig)
{
    GList *windows = gtk_application_get_windows(rig_get_application());
    g_assert_cmpuint(g_list_length(windows), ==, 2);
    return windows->data == rig->window ? windows->next->data : windows->data;
}

static void test_whole_game(void)
{
    g_autoptr(Rig) rig = open_pack("Name=Small <pack>\n" QUICK("Name=One\n")
                                       QUICK("Name=Two\nStory=Once upon a time\n"));
    tap_key(rig->window, "F5");
    GtkWidget *game = find_game_window(rig);
    RUN_UNTIL(find_widget(game, "Small <pack>"));
    tap_key(game, "Right");
    g_assert_nonnull(find_widget(game, "Two"));
    tap_key(game, "Return");
    RUN_UNTIL(find_widget(game, "Once upon a time"));
    tap_key(game, "Control_L");
    RUN_UNTIL(!find_widget(game, "Once upon a time"));
    tap_key(game, "Return");

    send_key(game, GDK_KEY_PRESS, "Right");
    RUN_UNTIL(cw_pack_get_cave(cw_document_get_pack(rig->document), 1)->replays->len == 1);
    tap_key(game, "Escape");
    RUN_UNTIL(find_widget(game, "Paused"));
    tap_key(game, "Escape");
    gtk_entry_set_text(GTK_ENTRY(gtk_window_get_focus(GTK_WINDOW(game))), "Ada");
    tap_key(game, "Return");
    g_assert_nonnull(find_widget(game, "Ada"));
    gtk_widget_destroy(game);

    g_autofree char *path = cw_high_scores_dup_path(cw_document_get_pack(rig->document), NULL);
    g_autoptr(GPtrArray) scores = cw_high_scores_load(path, NULL);
    g_assert_cmpuint(scores->len, ==, 1);
    g_assert_cmpstr(((CwHighScore *)scores->pdata[0])->name, ==, "Ada");
    g_assert_cmpint(((CwHighScore *)scores->pdata[0])->score, >=, 10);
    test_remove_data_file(path);
}

static void test_nameless_pack_goes_by_its_file(void)
{
    g_autoptr(Rig) rig = open_pack(QUICK(""));
    cw_play_set_path(rig->play, "caves/mine.bd");
    tap_key(rig->window, "F5");
    GtkWidget *game = find_game_window(rig);
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(game)), ==, "mine.bd");
    gtk_widget_destroy(game);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    test_use_own_data_folder();
    rig_set_up_display();
    g_test_add_func("/screen/win-fit-and-leave", test_win_fit_and_leave);
    g_test_add_func("/screen/broken-replay", test_broken_replay_is_taken_over);
    g_test_add_func("/screen/story", test_story_stands_above_the_cave);
    g_test_add_func("/screen/replay-list", test_replay_list);
    g_test_add_func("/screen/rebinding", test_rebinding);
    g_test_add_func("/screen/whole-game", test_whole_game);
    g_test_add_func("/screen/nameless-pack", test_nameless_pack_goes_by_its_file);
    return g_test_run();
}

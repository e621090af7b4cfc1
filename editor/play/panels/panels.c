#include "editor/play/panels/panels.h"

#define PLAYTEST_KEY "cw-playtest"

typedef struct {
    CwPlaytest *playtest;
    void (*update)(GtkWidget *panel);
} Follower;

static void free_follower(gpointer data)
{
    Follower *follower = data;
    g_object_unref(follower->playtest);
    g_free(follower);
}

static void update_if_shown(GtkWidget *panel)
{
    const Follower *follower = g_object_get_data(G_OBJECT(panel), PLAYTEST_KEY);
    if (gtk_widget_get_mapped(panel) && cw_playtest_get_view(follower->playtest)->timeline)
        follower->update(panel);
}

void cw_panel_follow(GtkWidget *panel, CwPlaytest *playtest, void (*update)(GtkWidget *panel))
{
    Follower *follower = g_new(Follower, 1);
    *follower = (Follower){g_object_ref(playtest), update};
    g_object_set_data_full(G_OBJECT(panel), PLAYTEST_KEY, follower, free_follower);
    g_signal_connect_object(playtest, "changed", G_CALLBACK(update_if_shown), panel,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(panel, "map", G_CALLBACK(update_if_shown), NULL);
}

CwPlaytest *cw_panel_get_playtest(gpointer panel)
{
    const Follower *follower = g_object_get_data(panel, PLAYTEST_KEY);
    return follower->playtest;
}

GtkWidget *cw_panel_new_icon_button(const char *icon, const char *tooltip)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "relief", GTK_RELIEF_NONE, "focus-on-click",
                                     FALSE, "tooltip-text", tooltip, NULL);
    gtk_button_set_image(GTK_BUTTON(button),
                         gtk_image_new_from_icon_name(icon, GTK_ICON_SIZE_BUTTON));
    atk_object_set_name(gtk_widget_get_accessible(button), tooltip);
    return button;
}

GtkWidget *cw_panel_new_text_button(const char *label, const char *action)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "action-name",
                        action, "valign", GTK_ALIGN_CENTER, NULL);
}

char *cw_dup_sentence(const char *phrase)
{
    if (!*phrase)
        return g_strdup("");
    GString *sentence = g_string_new(NULL);
    g_string_append_unichar(sentence, g_unichar_totitle(g_utf8_get_char(phrase)));
    g_string_append(sentence, g_utf8_next_char(phrase));
    if (!g_str_has_suffix(sentence->str, "."))
        g_string_append_c(sentence, '.');
    return g_string_free(sentence, FALSE);
}

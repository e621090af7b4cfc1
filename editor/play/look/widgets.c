#include "editor/play/look/widgets.h"

#include "editor/widgets/helpers.h"

enum { STORY_LINE_CHARS = 80 };

GtkWidget *cw_play_icon_button_new(const char *icon, const char *tooltip)
{
    return cw_button_dress(gtk_button_new(), icon, tooltip, NULL);
}

GtkWidget *cw_play_text_button_new(const char *label, const char *action)
{
    return g_object_new(GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, "action-name",
                        action, "valign", GTK_ALIGN_CENTER, NULL);
}

GtkWidget *cw_story_view_new(int height, GtkLabel **label)
{
    *label = g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                          "max-width-chars", STORY_LINE_CHARS, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                     "max-content-height", height, "overlay-scrolling", FALSE, NULL);
    gtk_container_add(GTK_CONTAINER(scroller), GTK_WIDGET(*label));
    return scroller;
}

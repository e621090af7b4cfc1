#include "editor/window/level-switch.h"

#include "editor/widgets/badge.h"
#include "editor/widgets/helpers.h"

#include <glib/gi18n-lib.h>

enum { BADGE_SIZE = 12 };

struct _CwLevelSwitch {
    GtkBox parent;
    CwContext *context;
    CwProver *prover;
    GtkWidget *buttons[CW_N_LEVELS];
    GtkWidget *badges[CW_N_LEVELS];
};

G_DEFINE_FINAL_TYPE(CwLevelSwitch, cw_level_switch, GTK_TYPE_BOX)

static void refresh(CwLevelSwitch *self)
{
    guint cave = cw_context_get_cave_index(self->context);
    for (int level = 1; level <= CW_N_LEVELS; level++) {
        CwStanding standing = cw_prover_get_standing(self->prover, cave, level);
        g_autofree char *text = cw_badge_describe(standing, level);
        cw_badge_image_set(self->badges[level - 1], standing);
        cw_widget_describe(self->buttons[level - 1], text);
    }
}

static void on_context_changed(CwLevelSwitch *self, guint changes)
{
    if (changes & CW_CHANGED_CAVE)
        refresh(self);
}

static GtkWidget *make_button(CwLevelSwitch *self, int level)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER,
                     "action-target", g_variant_new_int32(level), "action-name", "win.level", NULL);
    GtkWidget *content = cw_container_add(button, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 4, NULL));
    g_autofree char *digit = g_strdup_printf("%d", level);
    cw_container_add(content, gtk_label_new(digit));
    self->badges[level - 1] = cw_container_add(content, cw_badge_image_new(BADGE_SIZE));
    return button;
}

static void cw_level_switch_class_init(CwLevelSwitchClass *class)
{
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "levelswitch");
}

static void cw_level_switch_init(CwLevelSwitch *self)
{
    gtk_box_set_spacing(GTK_BOX(self), 8);
    cw_widget_set_class(cw_container_add(self, gtk_label_new(_("Level"))), "dim-label", TRUE);
    GtkWidget *row = cw_container_add(self, cw_box_new(GTK_ORIENTATION_HORIZONTAL, 0, "linked"));
    for (int level = 1; level <= CW_N_LEVELS; level++)
        self->buttons[level - 1] = cw_container_add(row, make_button(self, level));
}

GtkWidget *cw_level_switch_new(CwContext *context, CwProver *prover)
{
    CwLevelSwitch *self = g_object_new(CW_TYPE_LEVEL_SWITCH, NULL);
    self->context = context;
    self->prover = prover;
    g_signal_connect_object(prover, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(context, "changed", G_CALLBACK(on_context_changed), self,
                            G_CONNECT_SWAPPED);
    refresh(self);
    return GTK_WIDGET(self);
}

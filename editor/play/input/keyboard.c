#include "editor/play/input/keyboard.h"

#include <glib/gi18n-lib.h>

const char *cw_keyboard_name_key(const GdkEventKey *event)
{
    GdkKeymap *keymap = gdk_keymap_get_for_display(gdk_display_get_default());
    guint plain = event->keyval;
    if (!gdk_keymap_translate_keyboard_state(keymap, event->hardware_keycode, 0, event->group,
                                             &plain, NULL, NULL, NULL))
        plain = event->keyval;
    return gdk_keyval_name(gdk_keyval_to_lower(plain));
}

gboolean cw_keyboard_feed(CwControls *controls, GSettings *settings, const GdkEventKey *event)
{
    if (event->type == GDK_KEY_RELEASE)
        return cw_controls_release(controls, event->hardware_keycode);

    /* Ctrl is fire, but Ctrl+S still saves. */
    CwCommand command = cw_command_for_key(cw_keyboard_name_key(event), settings);
    gboolean shortcut = (event->state & (GDK_CONTROL_MASK | GDK_MOD1_MASK)) &&
                        command > CW_COMMAND_FIRE && command != CW_COMMAND_REWIND &&
                        command != CW_COMMAND_LEAVE;
    if (command == CW_NO_COMMAND || shortcut)
        return FALSE;
    cw_controls_press(controls, event->hardware_keycode, command);
    return TRUE;
}

char *cw_keyboard_dup_label(CwCommand command, GSettings *settings)
{
    g_auto(GStrv) keys = cw_command_dup_keys(command, settings);
    guint key = *keys ? gdk_keyval_from_name(*keys) : GDK_KEY_VoidSymbol;
    if (key == GDK_KEY_Control_L || key == GDK_KEY_Control_R)
        return g_strdup(C_("key", "Ctrl"));
    return gtk_accelerator_get_label(key, 0);
}

/* Asks for a file without stopping the main loop. */
#pragma once

#include <gtk/gtk.h>

typedef void (*CwFileFunc)(gpointer data, const char *path);

/* A dialog over the widget's window, to be set up and then shown. A save dialog asks before it
 * replaces a file. */
GtkFileChooser *cw_file_dialog_new(GtkWidget *widget, const char *title,
                                   GtkFileChooserAction action);

/* `suffixes` are such as "bd;bdcff", and match in any letter case; NULL matches all files. */
void cw_file_dialog_add_filter(GtkFileChooser *dialog, const char *name, const char *suffixes);

/* Opens it on the folder of that file. NULL is allowed. */
void cw_file_dialog_start_beside(GtkFileChooser *dialog, const char *path);

/* The name may be any text, such as a cave's title. */
void cw_file_dialog_suggest_name(GtkFileChooser *dialog, const char *name, const char *suffix);

/* Calls `chosen` for each file, or never. The dialog then goes, as it does with its window. */
void cw_file_dialog_show(GtkFileChooser *dialog, CwFileFunc chosen, gpointer data);

/* The chosen path, with the suffix if it has none, unless that would replace a file that nobody was
 * asked about. Free it with g_free(). */
char *cw_path_complete(const char *path, const char *suffix);

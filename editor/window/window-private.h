/* What the files that make up the window share. */
#pragma once

#include "editor/background/prover.h"
#include "editor/play/play.h"
#include "editor/storage/recovery.h"
#include "editor/window/notices.h"
#include "editor/window/status-line.h"
#include "editor/window/window.h"

struct _CwWindow {
    GtkApplicationWindow parent;
    GSettings *settings;
    CwDocument *document;
    CwContext *context;
    CwChecker *checker;
    CwProver *prover;
    CwPackFile *file;
    CwRecovery *recovery;
    CwPlay *play;
    guint logout_inhibitor;
    gboolean asking_to_close;
    gboolean close_after_save;

    /* From the template. */
    GtkWidget *menu_place;
    GtkWidget *header_buttons;
    GtkWidget *test_button;
    GtkWidget *undo_button;
    GtkWidget *redo_button;
    GtkOverlay *overlay;
    GtkStack *views;
    GtkWidget *tool_place;
    GtkWidget *palette_place;
    GtkOverlay *canvas_overlay;
    GtkWidget *canvas_place;
    GtkWidget *strip_pane;
    GtkWidget *strip_place;
    GtkWidget *sidebar; /* of a fixed width, so that nothing in it can move the canvas */
    GtkWidget *side_box;
    GtkContainer *tabs;
    GtkStack *pages;
    GtkWidget *editor;

    CwCanvas *canvas;
    CwNotices *notices;
    CwStatusLine *status;
    GtkWidget *palette;
    GtkWidget *strip;
    GtkWidget *inspector;
    GtkWidget *objects_page;
    GtkWidget *problems;
};

/* window.c */
gboolean cw_window_is_editing(CwWindow *window);
void cw_window_show_editor(CwWindow *window);
void cw_window_show_page(CwWindow *window, const char *page);

/* The file's name or else the pack's, for people. Free it with g_free(). */
char *cw_window_dup_name(CwWindow *window);

/* actions.c */
void cw_window_add_actions(CwWindow *window);
void cw_window_update_actions(CwWindow *window);

/* opening.c */
GtkFileChooser *cw_window_make_pack_dialog(CwWindow *window, const char *title,
                                           GtkFileChooserAction action);
void cw_window_new_pack(CwWindow *window);
void cw_window_choose_pack(CwWindow *window);
void cw_window_import_caves(CwWindow *window);
void cw_window_open_sample(CwWindow *window, const char *name);
void cw_window_accept_drops(CwWindow *window);
void cw_window_tell_of_disk_change(CwWindow *window);

/* saving.c */
void cw_window_save(CwWindow *window);
void cw_window_save_as(CwWindow *window);
void cw_window_ask_before_closing(CwWindow *window);

/* exporting.c */
void cw_window_export_cave(CwWindow *window);
void cw_window_export_sheet(CwWindow *window);

/* editing.c: these act on the caves while their list has the focus, and otherwise on the cave. */
void cw_window_cut(CwWindow *window);
void cw_window_copy(CwWindow *window);
void cw_window_paste(CwWindow *window);
void cw_window_delete(CwWindow *window);
void cw_window_duplicate(CwWindow *window);
void cw_window_select_all(CwWindow *window);

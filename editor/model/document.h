/* An open pack and its history. Every edit passes cw_document_commit(), so every edit can be undone
 * and every view hears of it. The document knows nothing of files or widgets.
 *
 * Signals:
 *   "changed" (const CwChange *change)   the pack is another one
 *   "notify::modified"
 */
#pragma once

#include "bdcff/edit.h"

#include <glib-object.h>

#define CW_TYPE_DOCUMENT (cw_document_get_type())
G_DECLARE_FINAL_TYPE(CwDocument, cw_document, CW, DOCUMENT, GObject)

enum { CW_NO_CAVE = -1 };

/* What the history needs to know about an edit. */
typedef struct {
    const char *label;     /* translated, such as "Delete Cave" */
    int cave;              /* the index in the new pack that shows the edit, or CW_NO_CAVE */
    const GArray *caves;   /* guint: all that it changes, if that is more than `cave` */
    const GArray *origins; /* int: for each cave of the new pack its old index, or CW_NO_CAVE;
                              needed only when caves are added, removed or moved */
    const char *merge_key; /* edits in a row with the same key and cave are one step */
    gboolean replays_only; /* the cave plays as before, and does not count as edited */
    gboolean unasked; /* joins the last step, so that Undo still undoes what the user did last */
} CwEdit;

typedef enum { CW_CAUSE_EDIT, CW_CAUSE_UNDO, CW_CAUSE_REDO, CW_CAUSE_RESET } CwChangeCause;

typedef struct {
    CwChangeCause cause;
    const CwPack *before;
    int cave;              /* the one that shows the change, or CW_NO_CAVE */
    gboolean replays_only; /* as its CwEdit says; never for undo and redo */
    gboolean list_changed; /* caves were added, removed or moved */
    /* `removed` caves from `position` on have made way for `added` ones, as in a GListModel. The
     * others are the very same CwCave as before. */
    guint position;
    guint removed;
    guint added;
} CwChange;

/* Takes a reference to the pack, which counts as saved. */
CwDocument *cw_document_new(CwPack *pack);

/* Starts afresh on another pack, which counts as saved. The history is dropped. */
void cw_document_reset(CwDocument *document, CwPack *pack);

/* Lent until the next change; take a reference to keep it or to give it to a thread. */
CwPack *cw_document_get_pack(CwDocument *document);

/* Makes `pack` the present one, and takes it over. So that the result of edit.h can be passed
 * straight in, NULL is allowed. Returns whether the bytes changed. An `unasked` edit is dropped
 * while there is something to redo. */
gboolean cw_document_commit(CwDocument *document, CwPack *pack, const CwEdit *edit);

/* The pack as it was before the edits that one with this key and cave would merge with. Starting
 * from it, a value that is dragged too far and back again destroys nothing. It is lent. */
CwPack *cw_document_get_merge_base(CwDocument *document, const char *merge_key, int cave);

/* The next edit is a step of its own, whatever its key. */
void cw_document_end_merging(CwDocument *document);

/* The label of the step, or NULL if there is none. */
const char *cw_document_get_undo_label(CwDocument *document);
const char *cw_document_get_redo_label(CwDocument *document);
void cw_document_undo(CwDocument *document);
void cw_document_redo(CwDocument *document);

gboolean cw_document_is_modified(CwDocument *document);
void cw_document_mark_saved(CwDocument *document);

/* No state of the history is the one on disk: for recovered work, or when the file has changed. */
void cw_document_mark_unsaved(CwDocument *document);

/* Whether a step that is not undone has changed or added the cave since the pack was opened. */
gboolean cw_document_cave_is_edited(CwDocument *document, guint cave);

/* Makes the cave count as edited, whatever is undone: for recovered work, which has no history. */
void cw_document_mark_edited(CwDocument *document, guint cave);

/* A number that stays with a cave through edits, moves, undo and redo. Never 0. */
guint cw_document_get_cave_id(CwDocument *document, guint cave);

/* The index of the cave with that number, or CW_NO_CAVE. */
int cw_document_find_cave(CwDocument *document, guint id);

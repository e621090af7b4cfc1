/* Cells that are being moved about. A clipping remembers the cave from before it was lifted or
 * pasted, so that it can be put down and taken up again without harm to what it passes over. */
#pragma once

#include "bdcff/props.h"
#include "editor/model/command.h"
#include "editor/model/transform.h"

typedef struct {
    CwPack *base;
    CwGrid *ground; /* the cave's grid in that pack */
    CwBox hole;     /* where it was lifted; empty for a copy */
    CwElement filler;
    CwGrid *cells;
    CwPoint corner; /* may be outside the cave */
    CwProps *props; /* all of the cave's; */
    GArray *riders; /* these stood on the cells, and go where they go */
} CwClipping;

/* A clipping to be laid on the cave as it is now. It takes the cells over. */
CwClipping *cw_clipping_new(CwContext *context, CwGrid *cells, CwPoint corner);

/* The selected cells as a clipping: one that takes them along, or one that leaves them in place. */
CwClipping *cw_clipping_lift(CwContext *context);
CwClipping *cw_clipping_lift_copy(CwContext *context);

void cw_clipping_free(CwClipping *clipping);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CwClipping, cw_clipping_free)

CwBox cw_clipping_get_box(const CwClipping *clipping);

void cw_clipping_move(CwClipping *clipping, CwPoint offset);
void cw_clipping_transform(CwClipping *clipping, CwTransform transform);

/* A proposal that starts from the clipping's base, with the props where they now are. */
CwProposal cw_clipping_propose_props(const CwClipping *clipping, CwContext *context);

/* Takes into the base what has happened to the pack's replays since the clipping was put down, as
 * when the solver has found a win in the meantime. Returns FALSE if that fails. */
gboolean cw_clipping_renew_base(CwClipping *clipping, CwContext *context);

/* How the cave looks with the clipping on it. The caller owns the grid. */
CwGrid *cw_clipping_draw(const CwClipping *clipping);

/* Paints the clipping into the cave and selects it. Takes the clipping over. */
void cw_clipping_put_down(CwClipping *clipping, CwContext *context, const char *label,
                          const char *merge_key);

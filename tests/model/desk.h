/* What the model's tests share: a document with its context, and short ways to work on them. */
#pragma once

#include "editor/model/cave-list.h"
#include "editor/model/cave-settings.h"
#include "editor/model/cave-shape.h"
#include "editor/model/mending.h"
#include "editor/model/objects.h"
#include "editor/model/preview.h"
#include "editor/model/props.h"
#include "editor/model/selection.h"
#include "editor/model/tool.h"

#define PACK(caves) "[BDCFF]\nVersion=0.5\n[game]\n" caves "[/game]\n[/BDCFF]\n"
#define MAP_CAVE(size, rows) "[cave]\nSize=" size "\n[map]\n" rows "[/map]\n[/cave]\n"
#define OBJECT_CAVE(lines) "[cave]\nSize=8 6\n[objects]\n" lines "[/objects]\n[/cave]\n"
#define EMPTY_ROOM "WWWWWWWW\nW......W\nW......W\nW......W\nW......W\nWWWWWWWW\n"

typedef struct {
    CwDocument *document;
    CwContext *context;
    char *refusal; /* the last one */
} Desk;

Desk *desk_new(const char *text);
void desk_free(Desk *desk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Desk, desk_free)

void desk_take(Desk *desk, const char *tool, CwElement element);

/* A whole gesture, which must commit the very picture that it showed. */
void desk_drag_with(Desk *desk, CwPoint from, CwPoint to, CwModifiers modifiers);
void desk_drag(Desk *desk, int x1, int y1, int x2, int y2);
void desk_click(Desk *desk, int x, int y);

void desk_select_cells(Desk *desk, int left, int top, int right, int bottom);
void desk_select_object(Desk *desk, guint index);

const CwCave *desk_get_cave(Desk *desk);
const CwObject *desk_get_object(Desk *desk, guint index);
CwElement desk_get_cell(Desk *desk, int x, int y);
char *desk_dup_text(Desk *desk);

/* The shown grid in map codes, with a question mark for an element that has none. */
void desk_assert_grid(Desk *desk, const char *rows);
void desk_assert_objects(Desk *desk, const char *lines);
void desk_assert_text(Desk *desk, const char *text);

void add_history_tests(void);
void add_painting_tests(void);
void add_cover_tests(void);
void add_cell_tests(void);
void add_object_tests(void);
void add_cave_tests(void);
void add_prop_tests(void);
void add_random_edit_tests(void);

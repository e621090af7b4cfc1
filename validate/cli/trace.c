/* cavecheck trace: every frame of every replay, in a form that engines can be compared by. */
#include <glib/gi18n-lib.h>

#include "sim/state.h"
#include "validate/cli/console.h"
#include "validate/cli/inputs.h"

enum { FLUSH_BYTES = 1 << 16 };

typedef struct {
    CwOutput output;
    guint levels;
    gboolean with_cells;
    CwGrid *grid;
    CwGrid *before; /* the grid of the line before */
    guint32 hash;
} Tracer;

/* A trace has millions of numbers, and printf would take longer than the engine. */
static void append_digits(GString *out, guint32 value, guint32 base, int least)
{
    char digits[16];
    char *start = digits + sizeof digits;
    for (; value > 0 || least > 0; value /= base, least--)
        *--start = "0123456789abcdef"[value % base];
    for (; start < digits + sizeof digits; start++)
        g_string_append_c(out, *start);
}

static void append_number(GString *out, gint32 value, char separator)
{
    if (value < 0)
        g_string_append_c(out, '-');
    append_digits(out, ABS((gint64)value), 10, 1);
    g_string_append_c(out, separator);
}

/* `before` is NULL to list all cells. */
static void append_changes(GString *out, const CwGrid *grid, const CwGrid *before)
{
    for (int i = 0; i < cw_grid_count(grid); i++) {
        if (before != NULL && grid->cells[i] == before->cells[i])
            continue;
        g_string_append_c(out, ' ');
        append_number(out, i % grid->width, ',');
        append_number(out, i / grid->width, '=');
        g_string_append(out, cw_element_get_name(grid->cells[i]));
    }
}

static void trace_frame(Tracer *tracer, const CwState *state)
{
    static const char *const statuses[] = {
        [CW_STATUS_UNBORN] = "unborn ",   [CW_STATUS_ALIVE] = "alive ",
        [CW_STATUS_DEAD] = "dead ",       [CW_STATUS_EXITED] = "exited ",
        [CW_STATUS_TIMEOUT] = "timeout ",
    };
    const CwVariables *now = cw_state_get_variables(state);
    CwGrid *grid = tracer->before;
    tracer->before = tracer->grid;
    tracer->grid = grid;
    cw_state_read_grid(state, grid);
    gboolean changed = now->frame == 0 || !cw_grid_equal(grid, tracer->before);
    if (changed)
        tracer->hash = cw_grid_hash(grid);

    GString *out = tracer->output.text.out;
    append_number(out, now->frame, ' ');
    g_string_append(out, statuses[now->status]);
    append_number(out, now->score, ' ');
    append_number(out, now->diamonds, ' ');
    append_number(out, now->time_left_ms, ' ');
    append_number(out, now->duration_ms, ' ');
    append_digits(out, tracer->hash, 16, 8);
    if (tracer->with_cells && changed)
        append_changes(out, grid, now->frame == 0 ? NULL : tracer->before);
    g_string_append_c(out, '\n');
    if (out->len >= FLUSH_BYTES)
        cw_output_flush(&tracer->output);
}

/* Unlike playback, a trace goes on when a dead player presses fire. */
static gboolean has_ended(const CwState *state)
{
    CwStatus status = cw_state_get_variables(state)->status;
    return status == CW_STATUS_EXITED || status == CW_STATUS_TIMEOUT;
}

static void trace_replay(Tracer *tracer, const CwCave *cave, const CwReplay *replay)
{
    g_autoptr(CwState) state = cw_state_new_for_replay(cave, replay);
    g_autoptr(GByteArray) inputs = cw_replay_dup_inputs(replay);
    g_autoptr(CwGrid) grid = cw_state_dup_grid(state);
    g_autoptr(CwGrid) before = cw_grid_copy(grid);
    tracer->grid = grid;
    tracer->before = before;

    trace_frame(tracer, state);
    for (guint i = 0; i < inputs->len && !has_ended(state); i++) {
        cw_state_step(state, inputs->data[i]);
        trace_frame(tracer, state);
    }
}

static CwExit trace_pack([[maybe_unused]] const char *path, CwPack *pack, const GArray *caves,
                         gpointer data)
{
    Tracer *tracer = data;
    for (guint i = 0; i < caves->len; i++) {
        guint index = g_array_index(caves, guint, i);
        const CwCave *cave = cw_pack_get_cave(pack, index);
        for (guint k = 0; cave->readable && k < cave->replays->len; k++) {
            const CwReplay *replay = cave->replays->pdata[k];
            if (!(tracer->levels & cw_level_bit(replay->level)))
                continue;
            g_string_append_printf(tracer->output.text.out, "cave %u replay %u\n", index + 1,
                                   k + 1);
            trace_replay(tracer, cave, replay);
        }
    }
    return CW_EXIT_OK;
}

static CwExit run(const CwCommand *command, char **argv)
{
    Tracer tracer = {};
    const GOptionEntry options[] = {
        {"cells", 0, 0, G_OPTION_ARG_NONE, &tracer.with_cells,
         N_("List the cells that each frame changes")},
        {NULL},
    };
    g_auto(CwArguments) arguments = {};
    if (!cw_arguments_parse(&arguments, command, options, argv) ||
        !cw_output_open(&tracer.output, arguments.output))
        return CW_EXIT_TROUBLE;
    tracer.levels = arguments.selection.levels;
    CwExit status = cw_for_each_pack(&arguments, trace_pack, &tracer);
    return cw_output_close(&tracer.output) ? status : CW_EXIT_TROUBLE;
}

const CwCommand cw_trace_command = {
    .name = "trace",
    .operands = N_("PACK"),
    .summary = N_("Print every frame of every replay"),
    .shared_options = CW_OPTION_CAVE | CW_OPTION_LEVEL | CW_OPTION_OUTPUT,
    .run = run,
};

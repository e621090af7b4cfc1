/* cavecheck render: a cave as a picture, a pack as a contact sheet, a replay as an animation. */
#include <glib/gi18n-lib.h>

#include "validate/cli/console.h"
#include "validate/cli/inputs.h"
#include "validate/cli/picture-module.h"

enum { MAX_CELL_SIZE = 256 };

typedef struct {
    const CwCommand *command;
    const CwArguments *arguments;
    CwPictureRequest request;
    gboolean sheet;
    gboolean trail;
    int replay; /* from 1; 0 to choose one */
} Job;

static gboolean find_kind(const char *path, CwPictureKind *kind)
{
    static const char *const endings[] = {
        [CW_PICTURE_PNG] = ".png", [CW_PICTURE_SVG] = ".svg", [CW_PICTURE_GIF] = ".gif"};
    g_autofree char *name = g_ascii_strdown(path, -1);
    for (*kind = 0; *kind < G_N_ELEMENTS(endings); ++*kind)
        if (g_str_has_suffix(name, endings[*kind]))
            return TRUE;
    return FALSE;
}

static gboolean wants_replay(const Job *job)
{
    return job->trail || job->replay != 0 || job->request.kind == CW_PICTURE_GIF;
}

/* What is wrong with the command line, or NULL. */
static const char *find_misuse(const Job *job)
{
    const CwArguments *arguments = job->arguments;
    guint levels = arguments->selection.levels;
    if (!cw_paths_name_one_pack(arguments->paths))
        return _("one pack is drawn at a time; name a single file");
    if (levels != CW_ALL_LEVELS && __builtin_popcount(levels) > 1)
        return _("one level is drawn at a time; give --level a single number");
    if (job->request.cell_size < 0 || job->request.cell_size > MAX_CELL_SIZE)
        return _("--cell-size takes a number of pixels from 1 to 256");
    if (job->sheet && (job->request.kind != CW_PICTURE_PNG || wants_replay(job) ||
                       arguments->selection.caves != NULL))
        return _("a sheet is a .png of all caves; leave out --cave, --trail and --replay");
    return NULL;
}

/* The first win on a level that was asked for, or failing that the first replay there. */
static const CwReplay *choose_replay(const CwCave *cave, guint levels)
{
    const CwReplay *first = NULL;
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplay *replay = cave->replays->pdata[i];
        if (!(levels & cw_level_bit(replay->level)))
            continue;
        if (cw_replay_play(replay, cave, NULL, NULL).outcome == CW_OUTCOME_EXITED)
            return replay;
        first = first != NULL ? first : replay;
    }
    return first;
}

static gboolean settle_replay(Job *job, guint index)
{
    const CwCave *cave = job->request.cave;
    if (job->replay == 0)
        job->request.replay = choose_replay(cave, job->arguments->selection.levels);
    else if (job->replay > 0 && (guint)job->replay <= cave->replays->len)
        job->request.replay = cave->replays->pdata[job->replay - 1];
    if (job->request.replay == NULL)
        cw_complain(_("cave %u has no such replay; “cavecheck info” counts each cave’s replays, "
                      "and “cavecheck solve --write” adds one"),
                    index + 1);
    return job->request.replay != NULL;
}

static gboolean settle_cave(Job *job, const GArray *caves)
{
    if (caves->len > 1) {
        cw_command_refuse(job->command,
                          _("one cave is drawn at a time; name only one, or use --sheet for all"));
        return FALSE;
    }
    guint index = g_array_index(caves, guint, 0);
    job->request.cave = cw_pack_get_cave(job->request.pack, index);
    return job->request.cave->readable && (!wants_replay(job) || settle_replay(job, index));
}

static CwExit draw_pack([[maybe_unused]] const char *path, CwPack *pack, const GArray *caves,
                        gpointer data)
{
    Job *job = data;
    job->request.pack = pack;
    job->request.level = g_bit_nth_lsf(job->arguments->selection.levels, -1) + 1;
    /* cw_for_each_pack() goes on to say which of the two is missing. */
    if (caves->len == 0 || !(cw_pack_get_levels(pack) & cw_level_bit(job->request.level)))
        return CW_EXIT_TROUBLE;
    if (job->sheet)
        job->request.kind = CW_PICTURE_SHEET;
    else if (!settle_cave(job, caves))
        return CW_EXIT_TROUBLE;

    const CwPictures *pictures = cw_open_pictures();
    if (pictures == NULL)
        return CW_EXIT_TROUBLE;
    g_autoptr(GError) error = NULL;
    if (pictures->write_picture(&job->request, job->arguments->output, &error))
        return CW_EXIT_OK;
    cw_complain("%s", error->message);
    return CW_EXIT_TROUBLE;
}

static CwExit run(const CwCommand *command, char **argv)
{
    g_auto(CwArguments) arguments = {};
    Job job = {command, &arguments};
    const GOptionEntry options[] = {
        {"sheet", 0, 0, G_OPTION_ARG_NONE, &job.sheet, N_("Draw all caves on one contact sheet")},
        {"trail", 0, 0, G_OPTION_ARG_NONE, &job.trail, N_("Draw the way that the first win takes")},
        {"replay", 0, 0, G_OPTION_ARG_INT, &job.replay,
         N_("Show this replay of the cave instead of the first win"), "N"},
        {"seed", 0, 0, G_OPTION_ARG_INT, &job.request.seed,
         N_("Draw the start under this seed; 0 by default"), "N"},
        {"cell-size", 0, 0, G_OPTION_ARG_INT, &job.request.cell_size,
         N_("Make each cell this many pixels wide"), "N"},
        {NULL},
    };
    if (!cw_arguments_parse(&arguments, command, options, argv))
        return CW_EXIT_TROUBLE;
    if (arguments.output == NULL || !find_kind(arguments.output, &job.request.kind))
        return cw_command_refuse(command,
                                 _("give -o a file whose name ends in .png, .svg or .gif"));
    const char *misuse = find_misuse(&job);
    if (misuse != NULL)
        return cw_command_refuse(command, "%s", misuse);
    if (!job.sheet && arguments.selection.caves == NULL)
        cw_selection_parse_caves(&arguments.selection, "1", NULL);
    return cw_for_each_pack(&arguments, draw_pack, &job);
}

const CwCommand cw_render_command = {
    .name = "render",
    .operands = N_("PACK -o FILE"),
    .summary = N_("Draw a cave (.png, .svg), a replay (.gif) or a contact sheet"),
    .shared_options = CW_OPTION_CAVE | CW_OPTION_LEVEL | CW_OPTION_OUTPUT,
    .run = run,
};

/* cavecheck solve: finds winning replays for the levels that have none. */
#include <glib/gi18n-lib.h>
#include <signal.h>

#include "bdcff/file.h"
#include "sim/game/solutions.h"
#include "validate/cli/console.h"
#include "validate/cli/inputs.h"
#include "validate/cli/solve-report.h"
#include "validate/lint/lint.h"

enum { MEBIBYTE_BITS = 20, LEAST_MEBIBYTES = 16 };

typedef struct {
    CwSolveOptions options;
    gboolean fresh;
    gboolean write;
    const char *output;
    guint levels;
    CwSolveReport report;
    guint cave; /* this and the level are being solved */
    int level;
} Solver;

typedef struct {
    guint cave;
    CwReplay *replay;
} Win;

static _Atomic gboolean interrupted;

/* A second signal ends the program at once. */
static void interrupt(int number)
{
    interrupted = TRUE;
    signal(number, SIG_DFL);
}

/* Wins outlive a closed terminal, and a reader such as head that leaves early. */
static void catch_signals(const Solver *solver)
{
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
    if (signal(SIGHUP, interrupt) == SIG_IGN)
        signal(SIGHUP, SIG_IGN); /* as nohup asked */
    if (solver->write || solver->output)
        signal(SIGPIPE, SIG_IGN);
}

static gboolean is_interrupted(gpointer)
{
    return interrupted;
}

static void show_progress(const CwSolveProgress *progress, gpointer data)
{
    const Solver *solver = data;
    if (!cw_progress_is_due())
        return;
    int percent = (int)(100 * progress->fraction);
    if (progress->win_frames > 0)
        cw_progress_show(_("Cave %u, level %d: %d%%; frames of the best win: %d"), solver->cave + 1,
                         solver->level, percent, progress->win_frames);
    else
        cw_progress_show(_("Cave %u, level %d: %d%%; diamonds so far: %d of %d"), solver->cave + 1,
                         solver->level, percent, progress->diamonds, progress->diamonds_needed);
}

/* The level's own quickest win, dressed as a solution, or NULL. */
static CwSolution *find_own_win(const CwCave *cave, int level)
{
    CwSolution best = {.result = CW_SOLVE_SOLVED};
    for (guint i = 0; i < cave->replays->len; i++) {
        CwReplay *replay = cave->replays->pdata[i];
        CwRun run = replay->level == level ? cw_replay_play(replay, cave, NULL, NULL) : (CwRun){};
        if (run.outcome == CW_OUTCOME_EXITED &&
            (!best.replay || run.end.frame < best.run.end.frame)) {
            best.replay = replay;
            best.run = run;
        }
    }
    if (!best.replay)
        return NULL;
    best.replay = cw_replay_copy(best.replay);
    return g_memdup2(&best, sizeof best);
}

static CwSolution *solve_level(Solver *solver, const CwCave *cave, const GPtrArray *starts,
                               CwSolveSource *source)
{
    g_autoptr(CwSolution) own = solver->fresh ? NULL : find_own_win(cave, solver->level);
    *source = CW_SOURCE_PACK;
    if (own && !solver->options.optimize)
        return g_steal_pointer(&own);
    g_autoptr(CwSolution) found = cw_solve_level(cave, solver->level, starts, &solver->options);
    if (own && (!found->replay || found->run.end.frame >= own->run.end.frame)) {
        own->seconds = found->seconds;
        return g_steal_pointer(&own);
    }
    *source = CW_SOURCE_SEARCH;
    return g_steal_pointer(&found);
}

/* Of levels that count as one, only the first is searched. */
static void solve_cave(Solver *solver, const CwCave *cave, guint levels, GArray *wins)
{
    CwSolution *solutions[CW_N_LEVELS] = {}; /* by the first level alike */
    int first_alike[CW_N_LEVELS];
    cw_lint_group_levels(cave, first_alike);
    g_autoptr(GPtrArray) starts = g_ptr_array_new();
    if (!solver->fresh)
        g_ptr_array_extend(starts, cave->replays, NULL, NULL);

    for (int level = 1; level <= CW_N_LEVELS && !interrupted; level++) {
        CwSolution **solution = &solutions[first_alike[level - 1] - 1];
        CwSolveSource source = CW_SOURCE_ALIKE;
        if (!(levels & cw_level_bit(level)))
            continue;
        solver->level = level;
        if (!*solution)
            *solution = solve_level(solver, cave, starts, &source);
        cw_solve_report_add_level(&solver->report, level, *solution, source);
        if (source == CW_SOURCE_SEARCH && (*solution)->replay) {
            Win win = {solver->cave, cw_replay_copy((*solution)->replay)};
            g_array_append_val(wins, win);
            g_ptr_array_add(starts, win.replay);
        }
    }
    for (int i = 0; i < CW_N_LEVELS; i++)
        cw_solution_free(solutions[i]);
}

static gboolean still_wins(const CwPack *pack, const Win *win, CwRun *run)
{
    if (win->cave >= cw_pack_count_caves(pack) || !cw_pack_get_cave(pack, win->cave)->readable)
        return FALSE;
    *run = cw_replay_play(win->replay, cw_pack_get_cave(pack, win->cave), NULL, NULL);
    return run->outcome == CW_OUTCOME_EXITED;
}

/* A pack that is rewritten is read again first, since it may have been edited during the search. */
static gboolean save_wins(const Solver *solver, const char *path, CwPack *pack, const GArray *wins,
                          GError **error)
{
    g_autoptr(CwPack) result = solver->write ? cw_pack_load(path, error) : cw_pack_ref(pack);
    for (guint i = 0; result && i < wins->len; i++) {
        const Win *win = &g_array_index(wins, Win, i);
        CwRun run;
        if (still_wins(result, win, &run)) {
            g_autoptr(CwPack) before = result;
            result = cw_pack_keep_win(before, win->cave, win->replay, &run, NULL, error);
        } else {
            cw_complain(_("%s: cave %u changed during the search, so its win is left out"), path,
                        win->cave + 1);
        }
    }
    return result && cw_pack_save(result, solver->write ? path : solver->output, error);
}

static void clear_win(Win *win)
{
    cw_replay_free(win->replay);
}

static CwExit solve_pack(const char *path, CwPack *pack, const GArray *caves, gpointer data)
{
    Solver *solver = data;
    if (interrupted)
        return CW_EXIT_FAILED;

    /* Nobody should wait for wins that cannot be kept. */
    g_autoptr(GError) error = NULL;
    const char *target = solver->write ? path : solver->output;
    if (target && !cw_file_check_replaceable(target, &error)) {
        cw_complain("%s", error->message);
        return CW_EXIT_TROUBLE;
    }

    g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(Win));
    g_array_set_clear_func(wins, (GDestroyNotify)clear_win);
    cw_solve_report_begin_pack(&solver->report, path, pack);
    for (guint i = 0; i < caves->len && !interrupted; i++) {
        solver->cave = g_array_index(caves, guint, i);
        const CwCave *cave = cw_pack_get_cave(pack, solver->cave);
        cw_solve_report_begin_cave(&solver->report, solver->cave, cave);
        if (cave->readable && !cave->settings->decorative)
            solve_cave(solver, cave, solver->levels & cw_pack_get_levels(pack), wins);
    }
    cw_solve_report_end_pack(&solver->report);

    if ((solver->output || (solver->write && wins->len > 0)) &&
        !save_wins(solver, path, pack, wins, &error)) {
        cw_complain("%s", error->message);
        return CW_EXIT_TROUBLE;
    }
    return CW_EXIT_OK;
}

/* What is wrong with the command line, or NULL. */
static const char *find_misuse(const Solver *solver, const CwArguments *arguments, gint64 frames,
                               int mebibytes)
{
    if (!(solver->options.seconds > 0))
        return _("--time takes a number of seconds above 0");
    if (frames < 0)
        return _("--frames takes a number above 0");
    if (mebibytes < LEAST_MEBIBYTES)
        return _("--memory takes at least 16");
    if (solver->write && solver->output)
        return _("give only one of -o and --write");
    if (solver->write && g_strv_contains((const char *const *)arguments->paths, "-"))
        return _("standard input cannot be rewritten; leave out --write");
    if (solver->output && cw_path_is_stdin(solver->output))
        return _("-o takes the name of a file, since standard output has the report");
    if (solver->output && !cw_paths_name_one_pack(arguments->paths))
        return _("-o takes one pack; for several, use --write");
    return NULL;
}

static CwExit run(const CwCommand *command, char **argv)
{
    Solver solver = {.options = CW_SOLVE_OPTIONS_DEFAULT};
    gint64 frames = 0;
    int mebibytes = (int)(solver.options.memory >> MEBIBYTE_BITS);
    const GOptionEntry options[] = {
        {"time", 0, 0, G_OPTION_ARG_DOUBLE, &solver.options.seconds,
         N_("Seconds for each cave and level (10 by default)"), "S"},
        {"frames", 0, 0, G_OPTION_ARG_INT64, &frames,
         N_("Frames to play in place of seconds; repeatable with --jobs 1"), "N"},
        {"memory", 0, 0, G_OPTION_ARG_INT, &mebibytes,
         N_("Mebibytes that the search may hold (1024 by default)"), "N"},
        {"fresh", 0, 0, G_OPTION_ARG_NONE, &solver.fresh, N_("Ignore the pack’s replays")},
        {"optimize", 0, 0, G_OPTION_ARG_NONE, &solver.options.optimize,
         N_("Spend the whole time on a faster win")},
        {"write", 0, 0, G_OPTION_ARG_NONE, &solver.write, N_("Add the solutions to the pack")},
        {NULL},
    };
    g_auto(CwArguments) arguments = {};
    if (!cw_arguments_parse(&arguments, command, options, argv))
        return CW_EXIT_TROUBLE;
    solver.output = arguments.output;
    const char *misuse = find_misuse(&solver, &arguments, frames, mebibytes);
    if (misuse)
        return cw_command_refuse(command, "%s", misuse);

    solver.levels = arguments.selection.levels;
    solver.options.threads = arguments.jobs;
    solver.options.frames = frames;
    solver.options.memory = (gsize)mebibytes << MEBIBYTE_BITS;
    solver.options.is_cancelled = is_interrupted;
    solver.options.on_progress = show_progress;
    solver.options.progress_data = &solver;
    if (!cw_solve_report_open(&solver.report, g_str_equal(arguments.format, "json")))
        return CW_EXIT_TROUBLE;
    catch_signals(&solver);
    CwExit status = cw_for_each_pack(&arguments, solve_pack, &solver);
    if (!cw_solve_report_close(&solver.report, solver.write || solver.output, interrupted))
        return CW_EXIT_TROUBLE;
    return MAX(status, interrupted || solver.report.unsolved > 0 ? CW_EXIT_FAILED : CW_EXIT_OK);
}

const CwCommand cw_solve_command = {
    .name = "solve",
    .operands = N_("PACK…"),
    .summary = N_("Search for winning replays"),
    .shared_options =
        CW_OPTION_CAVE | CW_OPTION_LEVEL | CW_OPTION_OUTPUT | CW_OPTION_JOBS | CW_OPTION_SHARD,
    .formats = "text|json",
    .run = run,
};

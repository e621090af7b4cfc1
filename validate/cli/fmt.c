/* cavecheck fmt: a pack in the tidy form. */
#include <glib/gi18n-lib.h>

#include "bdcff/edit.h"
#include "bdcff/file.h"
#include "bdcff/tidy.h"
#include "sim/playback.h"
#include "validate/cli/console.h"
#include "validate/cli/inputs.h"

typedef struct {
    gboolean keep;
    gboolean check;
    gboolean write;
    gboolean flatten;
    int level; /* that is flattened */
    const char *output;
} Formatter;

static void warn(const char *path, const CwPack *pack, int cave, int line, CwFinding *finding)
{
    finding->cave = cave;
    finding->line = cave >= 0 ? cw_pack_get_cave_line(pack, cave) + line : 0;
    cw_print_finding(path, finding, cave >= 0 ? cw_pack_get_cave(pack, cave)->texts.name : NULL);
    cw_finding_free(finding);
}

/* NULL if the replay plays as it did. */
static char *describe_change(const CwReplay *replay, guint number, const CwCave *before,
                             const CwCave *after)
{
    CwRun old = cw_replay_play(replay, before, NULL, NULL);
    CwRun now = cw_replay_play(replay, after, NULL, NULL);
    g_autofree char *ending = cw_run_describe(&now);
    if (old.outcome == CW_OUTCOME_EXITED && now.outcome != CW_OUTCOME_EXITED)
        return g_strdup_printf(_("flattening breaks replay %u, which won: %s"), number, ending);
    if (old.outcome != now.outcome || old.end.frame != now.end.frame)
        return g_strdup_printf(_("flattening changes how replay %u ends: %s"), number, ending);
    if (old.score != now.score || old.checksum != now.checksum)
        return g_strdup_printf(_("flattening changes the score or checksum of replay %u"), number);
    return NULL;
}

/* Lines are those of `pack`, the file that was read. */
static void report_replays(const char *path, const CwPack *pack, const CwPack *flat, guint index)
{
    const CwCave *cave = cw_pack_get_cave(pack, index);
    for (guint i = 0; i < cave->replays->len; i++) {
        const CwReplay *replay = cave->replays->pdata[i];
        char *message = describe_change(replay, i + 1, cave, cw_pack_get_cave(flat, index));
        if (message != NULL)
            warn(path, pack, (int)index, replay->line,
                 cw_finding_new("flatten-changes-replay", CW_SEVERITY_WARNING, message));
    }
}

static CwPack *flatten(const char *path, const CwPack *pack, const GArray *selected, int level,
                       GError **error)
{
    g_autoptr(GArray) caves = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < selected->len; i++) {
        if (cw_pack_get_cave(pack, g_array_index(selected, guint, i))->readable)
            g_array_append_val(caves, g_array_index(selected, guint, i));
    }
    CwPack *flat = cw_pack_flatten_caves(pack, (guint *)caves->data, caves->len, level, 0, error);
    for (guint i = 0; flat != NULL && i < caves->len; i++)
        report_replays(path, pack, flat, g_array_index(caves, guint, i));
    return flat;
}

static void report_gdash_gaps(const char *path, const CwPack *shown, const CwPack *tidy)
{
    g_autoptr(GPtrArray) gaps = cw_pack_list_gdash_gaps(tidy);
    for (guint i = 0; i < gaps->len; i++) {
        const CwDiagnostic *gap = gaps->pdata[i];
        warn(path, shown, gap->cave, 0, cw_finding_new_from_diagnostic(gap));
    }
}

static CwPack *format(const Formatter *formatter, const char *path, CwPack *pack,
                      const GArray *caves, GError **error)
{
    g_autoptr(CwPack) flat = formatter->flatten
                                 ? flatten(path, pack, caves, formatter->level, error)
                                 : cw_pack_ref(pack);
    if (flat == NULL || formatter->keep)
        return g_steal_pointer(&flat);
    CwPack *tidy = cw_pack_tidy(flat, error);
    if (tidy != NULL)
        report_gdash_gaps(path, formatter->write ? tidy : pack, tidy);
    return tidy;
}

static CwExit print(GBytes *bytes)
{
    CwOutput output = {};
    if (!cw_output_open(&output, NULL))
        return CW_EXIT_TROUBLE;
    g_string_append_len(output.text.out, g_bytes_get_data(bytes, NULL),
                        (gssize)g_bytes_get_size(bytes));
    return cw_output_close(&output) ? CW_EXIT_OK : CW_EXIT_TROUBLE;
}

static CwExit deliver(const Formatter *formatter, const char *path, const CwPack *pack,
                      const CwPack *result)
{
    g_autoptr(GBytes) bytes = cw_pack_dup_bytes(result);
    if (formatter->check || formatter->write) {
        g_autoptr(GBytes) before = cw_pack_dup_bytes(pack);
        if (g_bytes_equal(before, bytes))
            return CW_EXIT_OK;
    }
    if (formatter->check) {
        CwFinding *finding = cw_finding_new("not-tidy", CW_SEVERITY_ERROR,
                                            g_strdup(_("this pack is not in the tidy form")));
        finding->advice = _("Run “cavecheck fmt --write” on it.");
        warn(path, pack, -1, 0, finding);
        return CW_EXIT_FAILED;
    }

    const char *target = formatter->write ? path : formatter->output;
    if (target == NULL || cw_path_is_stdin(target))
        return print(bytes);
    g_autoptr(GError) error = NULL;
    if (cw_file_replace(target, bytes, &error))
        return CW_EXIT_OK;
    cw_complain("%s", error->message);
    return CW_EXIT_TROUBLE;
}

static CwExit format_pack(const Formatter *formatter, CwArguments *arguments, const char *path)
{
    g_autoptr(GArray) caves = NULL;
    g_autoptr(CwPack) pack = cw_open_input(arguments, path, &caves);
    if (pack == NULL || !cw_arguments_check_met(arguments))
        return CW_EXIT_TROUBLE;

    /* Copying a pack as it is does not depend on understanding it. */
    gboolean is_copy = formatter->keep && !formatter->flatten;
    CwExit reading =
        is_copy ? CW_EXIT_OK : cw_print_diagnostics(path, pack, caves, CW_SEVERITY_WARNING);
    g_autoptr(GError) error = NULL;
    g_autoptr(CwPack) result = format(formatter, path, pack, caves, &error);
    if (result == NULL) {
        cw_complain("%s: %s", path, error->message);
        return CW_EXIT_TROUBLE;
    }
    CwExit writing = deliver(formatter, path, pack, result);
    return MAX(reading, writing);
}

/* What is wrong with the command line, or NULL. */
static const char *find_misuse(const Formatter *formatter, const CwArguments *arguments,
                               guint n_packs)
{
    guint levels = arguments->selection.levels;
    if (formatter->check + formatter->write + (formatter->output != NULL) > 1)
        return _("give only one of -o, --write and --check");
    if (formatter->write && g_strv_contains((const char *const *)arguments->paths, "-"))
        return _("standard input cannot be rewritten; leave out --write");
    if (n_packs > 1 && !formatter->check && !formatter->write)
        return _("several packs need --write or --check");
    if (!formatter->flatten && (arguments->selection.caves != NULL || levels != CW_ALL_LEVELS))
        return _(
            "--cave and --level say what --flatten flattens; the whole pack is always written");
    if (levels != CW_ALL_LEVELS && levels != cw_level_bit(formatter->level))
        return _("--flatten takes one level");
    return NULL;
}

static CwExit run(const CwCommand *command, char **argv)
{
    Formatter formatter = {};
    const GOptionEntry options[] = {
        {"write", 0, 0, G_OPTION_ARG_NONE, &formatter.write, N_("Rewrite the packs in place")},
        {"check", 0, 0, G_OPTION_ARG_NONE, &formatter.check,
         N_("Write nothing; fail if a pack would change")},
        {"keep", 0, 0, G_OPTION_ARG_NONE, &formatter.keep,
         N_("Do not tidy: load and save as the editor does")},
        {"flatten", 0, 0, G_OPTION_ARG_NONE, &formatter.flatten,
         N_("Turn objects and random fill into the map of one level (1 by default)")},
        {NULL},
    };
    g_auto(CwArguments) arguments = {};
    if (!cw_arguments_parse(&arguments, command, options, argv))
        return CW_EXIT_TROUBLE;
    formatter.output = arguments.output;
    formatter.level = g_bit_nth_lsf(arguments.selection.levels, -1) + 1;

    CwExit status = CW_EXIT_OK;
    g_autoptr(GPtrArray) paths = cw_find_packs(arguments.paths, &status);
    const char *misuse = find_misuse(&formatter, &arguments, paths->len);
    if (misuse != NULL)
        return cw_command_refuse(command, "%s", misuse);
    for (guint i = 0; i < paths->len; i++) {
        CwExit pack_status = format_pack(&formatter, &arguments, paths->pdata[i]);
        status = MAX(status, pack_status);
    }
    return status;
}

const CwCommand cw_fmt_command = {
    .name = "fmt",
    .operands = N_("PACK…"),
    .summary = N_("Write a pack in the tidy form, which GDash reads too"),
    .shared_options = CW_OPTION_CAVE | CW_OPTION_LEVEL | CW_OPTION_OUTPUT,
    .run = run,
};

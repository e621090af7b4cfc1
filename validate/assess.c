#include "validate/assess.h"

#include <glib/gi18n-lib.h>

#include "validate/checks.h"

typedef struct {
    CwCaveResult *result;
    const CwPack *pack;
    const CwCave *cave;
    const CwVerifyOptions *options;
} Assessment;

static gboolean denies_its_win(const CwReplay *replay, const CwRun *run)
{
    return (replay->claims & CW_CLAIM_SUCCESS) && !replay->success &&
           run->outcome == CW_OUTCOME_EXITED;
}

static gboolean score_differs(const CwReplay *replay, const CwRun *run)
{
    return (replay->claims & CW_CLAIM_SCORE) && replay->score != run->score;
}

static gboolean checksum_differs(const CwReplay *replay, const CwRun *run)
{
    return (replay->claims & CW_CLAIM_CHECKSUM) && replay->checksum != 0 &&
           replay->checksum != run->checksum;
}

CwVerdict cw_replay_judge(const CwReplay *replay, const CwRun *run)
{
    if ((replay->claims & CW_CLAIM_SUCCESS) && replay->success && run->outcome != CW_OUTCOME_EXITED)
        return CW_VERDICT_BROKEN;
    if (denies_its_win(replay, run) || score_differs(replay, run) || checksum_differs(replay, run))
        return CW_VERDICT_DRIFTED;
    return CW_VERDICT_OK;
}

gboolean cw_finding_is_ignored(const CwFinding *finding, const CwPack *pack,
                               const CwVerifyOptions *options)
{
    return cw_codes_contain(options->ignored, finding->code) ||
           cw_codes_contain(cw_pack_get_texts(pack)->ignored_checks, finding->code) ||
           (finding->cave >= 0 &&
            cw_codes_contain(cw_pack_get_cave(pack, finding->cave)->texts.ignored_checks,
                             finding->code));
}

static CwFinding *report(const Assessment *assessment, CwCheck check, guint levels, char *message)
{
    CwFinding *finding = cw_check_new_finding(check, message);
    finding->cave = assessment->result->index;
    finding->line = assessment->result->line;
    finding->levels = levels;
    g_ptr_array_add(assessment->result->findings, finding);
    return finding;
}

static CwFinding *report_replay(const Assessment *assessment, CwCheck check,
                                const CwReplayResult *played, char *message)
{
    const CwReplay *replay = assessment->cave->replays->pdata[played->number - 1];
    CwFinding *finding = report(assessment, check, cw_level_bit(played->level), message);
    finding->replay = played->number;
    finding->line += replay->line;
    return finding;
}

static gboolean ends_in_death(const CwRun *run)
{
    return run->outcome == CW_OUTCOME_DEAD && run->death.cause != CW_DEATH_NONE;
}

static char *describe_break(const CwReplay *replay, const CwReplayResult *played)
{
    const CwRun *run = &played->run;
    g_autofree char *ending = cw_run_describe(run);
    int frame = ends_in_death(run) ? run->death.frame : run->end.frame;
    if (checksum_differs(replay, run))
        return g_strdup_printf(
            _("Replay %d was recorded on another starting grid, and now fails in frame %d: %s."),
            played->number, frame, ending);
    return g_strdup_printf(_("Replay %d claims a win, but fails in frame %d: %s."), played->number,
                           frame, ending);
}

static char *describe_drift(const CwReplay *replay, const CwReplayResult *played)
{
    const CwRun *run = &played->run;
    if (denies_its_win(replay, run))
        return g_strdup_printf(_("Replay %d wins, but says Success=false."), played->number);
    if (score_differs(replay, run))
        return g_strdup_printf(_("Replay %d scores %d, but says Score=%d."), played->number,
                               run->score, replay->score);
    return g_strdup_printf(_("Replay %d was recorded on another starting grid: the checksum is %d, "
                             "but it says CheckSum=%d."),
                           played->number, run->checksum, replay->checksum);
}

static void assess_replay(const Assessment *assessment, const CwReplayResult *played)
{
    const CwReplay *replay = assessment->cave->replays->pdata[played->number - 1];
    if (played->verdict == CW_VERDICT_BROKEN) {
        const CwRun *run = &played->run;
        CwFinding *finding = report_replay(assessment, CW_CHECK_BROKEN_REPLAY, played,
                                           describe_break(replay, played));
        cw_finding_add_cell(finding, ends_in_death(run) ? run->death.place : run->player);
        /* Solving would change nothing here, since it passes over a level that is proven. */
        if (assessment->result->levels[played->level - 1].proof == CW_PROOF_PROVEN)
            finding->advice = _("Another replay wins this level, so delete this one, or undo the "
                                "change to the cave.");
    }
    if (played->verdict == CW_VERDICT_DRIFTED)
        report_replay(assessment, CW_CHECK_DRIFTED_REPLAY, played, describe_drift(replay, played));
    if (played->seeds_won < played->seeds_tried)
        report_replay(assessment, CW_CHECK_LUCKY_WIN, played,
                      g_strdup_printf(ngettext("Replay %d wins under %d of %d other seed.",
                                               "Replay %d wins under %d of %d other seeds.",
                                               played->seeds_tried),
                                      played->number, played->seeds_won, played->seeds_tried));
}

/* A borrowed win counts only where levels must be proven: elsewhere nobody meant it for them. */
static void assess_spare_time(const Assessment *assessment, int level)
{
    const CwVerifyOptions *options = assessment->options;
    const CwLevelResult *best = &assessment->result->levels[level - 1];
    gboolean is_meant =
        !best->borrowed || options->require == CW_REQUIRE_LEVEL || options->levels != CW_ALL_LEVELS;
    if (best->proof != CW_PROOF_PROVEN || !is_meant)
        return;
    double spare = cw_run_get_spare_seconds(&best->run);
    if (spare < options->min_spare)
        report(
            assessment, CW_CHECK_TOO_LITTLE_SPARE, cw_level_bit(level),
            g_strdup_printf(_("The best win, replay %d, leaves %.2f s, which is less than %g s."),
                            best->replay, spare, options->min_spare));
    if (options->max_spare >= 0 && spare > options->max_spare)
        report(
            assessment, CW_CHECK_TOO_MUCH_SPARE, cw_level_bit(level),
            g_strdup_printf(_("The best win, replay %d, leaves %.2f s, which is more than %g s."),
                            best->replay, spare, options->max_spare));
}

static void assess_ignore_line(const Assessment *assessment)
{
    char *mistake = cw_codes_find_mistake(assessment->cave->texts.ignored_checks);
    if (mistake != NULL)
        report(assessment, CW_CHECK_UNKNOWN_CODE, 0, mistake)->line +=
            cw_cave_find_attribute_line(assessment->cave, cw_cave_attribute("ignored_checks"));
}

static void drop_ignored(const Assessment *assessment)
{
    GPtrArray *findings = assessment->result->findings;
    for (guint i = findings->len; i-- > 0;)
        if (cw_finding_is_ignored(findings->pdata[i], assessment->pack, assessment->options))
            g_ptr_array_remove_index(findings, i);
}

/* One fault gets one message: a level with an error needs no word on its lack of a win. */
static guint find_explained_levels(const GPtrArray *findings)
{
    guint levels = 0;
    for (guint i = 0; i < findings->len; i++) {
        const CwFinding *finding = findings->pdata[i];
        if (finding->severity == CW_SEVERITY_ERROR)
            levels |= finding->levels != 0 ? finding->levels : CW_ALL_LEVELS;
    }
    return levels;
}

static void assess_requirement(const Assessment *assessment)
{
    const CwCaveResult *result = assessment->result;
    const CwVerifyOptions *options = assessment->options;
    guint open = cw_cave_result_find_levels(result, CW_PROOF_UNPROVEN) |
                 cw_cave_result_find_levels(result, CW_PROOF_BROKEN);
    guint explained = find_explained_levels(result->findings);
    if (options->require == CW_REQUIRE_NONE || result->status == CW_CAVE_EXCUSED ||
        (open & ~explained) == 0)
        return;

    guint levels = options->levels == CW_ALL_LEVELS ? 0 : open;
    if (result->status == CW_CAVE_PROVEN && options->require == CW_REQUIRE_LEVEL)
        report(assessment, CW_CHECK_UNPROVEN_LEVEL, open & ~explained,
               g_strdup(_("No replay wins here, not even one from another level.")));
    gboolean has_broken_win = cw_cave_result_find_levels(result, CW_PROOF_BROKEN) & explained;
    if (result->status == CW_CAVE_UNPROVEN && !has_broken_win)
        report(assessment, CW_CHECK_UNPROVEN_CAVE, levels,
               g_strdup(assessment->cave->replays->len == 0
                            ? _("No replay proves that the cave can be won.")
                            : _("None of the cave’s replays wins.")));
}

void cw_assess_cave(CwCaveResult *result, const CwPack *pack, const CwVerifyOptions *options)
{
    const Assessment assessment = {result, pack, cw_pack_get_cave(pack, result->index), options};
    if (options->lint) {
        guint levels = CW_ALL_LEVELS & ~cw_cave_result_find_levels(result, CW_PROOF_UNCHECKED);
        guint won = cw_cave_result_find_levels(result, CW_PROOF_PROVEN);
        g_ptr_array_extend_and_steal(result->findings,
                                     cw_lint_cave(pack, result->index, levels, won));
    }
    for (guint i = 0; i < result->replays->len; i++)
        assess_replay(&assessment, &g_array_index(result->replays, CwReplayResult, i));
    for (int level = 1; level <= CW_N_LEVELS; level++)
        assess_spare_time(&assessment, level);
    assess_ignore_line(&assessment);
    if (assessment.cave->boulder_caves_dialect)
        report(&assessment, CW_CHECK_UNTRACED_DIALECT, 0,
               g_strdup(_("The cave is in the Boulder Caves dialect, and no trace of that engine "
                          "backs the verdict.")));

    /* An error that is silenced explains nothing. */
    drop_ignored(&assessment);
    assess_requirement(&assessment);
    drop_ignored(&assessment);
}

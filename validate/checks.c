#include "validate/checks.h"

#include <glib/gi18n-lib.h>

#include "bdcff/words.h"

const CwLintCheck cw_checks[CW_N_CHECKS] = {
    [CW_CHECK_BROKEN_REPLAY] = {"broken-replay", CW_SEVERITY_ERROR,
                                N_("A replay that claims a win does not exit"),
                                N_("Undo the change to the cave, or delete this replay and win "
                                   "again; “cavecheck solve --write” can often mend the win.")},
    [CW_CHECK_DRIFTED_REPLAY] =
        {"drifted-replay", CW_SEVERITY_WARNING, N_("A replay does not play as it says"),
         N_("If the cave was changed on purpose, run “cavecheck verify --update” to bring its wins "
            "up to date, and delete other old replays.")},
    [CW_CHECK_UPDATED_REPLAY] = {"updated-replay", CW_SEVERITY_NOTE,
                                 N_("A win that had drifted was brought up to date"), NULL},
    [CW_CHECK_LUCKY_WIN] = {"lucky-win", CW_SEVERITY_NOTE, N_("A win depends on the seed"),
                            N_("Players get a new seed in each attempt, so check that the cave is "
                               "fair under others too.")},
    [CW_CHECK_UNPROVEN_CAVE] =
        {"unproven-cave", CW_SEVERITY_ERROR, N_("No replay wins the cave"),
         N_("Win it in the editor and save, or run “cavecheck solve --write”. If it is not meant "
            "to be won, give it Decorative=true.")},
    [CW_CHECK_UNPROVEN_LEVEL] =
        {"unproven-level", CW_SEVERITY_ERROR, N_("No replay wins a level of the cave"),
         N_("Win that level in the editor and save, or run “cavecheck solve --write”.")},
    [CW_CHECK_TOO_LITTLE_SPARE] = {"too-little-spare", CW_SEVERITY_ERROR,
                                   N_("The best win leaves too little time"),
                                   N_("Raise CaveTime, or record a faster win.")},
    [CW_CHECK_TOO_MUCH_SPARE] = {"too-much-spare", CW_SEVERITY_ERROR,
                                 N_("The best win leaves too much time"),
                                 N_("Lower CaveTime, or close the short cut that the win takes.")},
    [CW_CHECK_UNTRACED_DIALECT] =
        {"untraced-dialect", CW_SEVERITY_NOTE,
         N_("The verdict is not backed by a trace of the cave’s own engine"),
         N_("Play the cave in Boulder Caves too before you rely on the verdict.")},
    [CW_CHECK_UNKNOWN_CODE] = {"unknown-code", CW_SEVERITY_WARNING,
                               N_("An Ignore line names a code that silences nothing"), NULL},
    [CW_CHECK_FILE_ERROR] = {"file-error", CW_SEVERITY_ERROR,
                             N_("The file cannot be read as a pack, or cannot be updated"), NULL},
};

const CwLintCheck *cw_find_check(const char *code)
{
    for (CwCheck check = 0; check < CW_N_CHECKS; check++)
        if (g_str_equal(cw_checks[check].code, code))
            return &cw_checks[check];
    return cw_lint_find_check(code);
}

CwFinding *cw_check_new_finding(CwCheck check, char *message)
{
    const CwLintCheck *row = &cw_checks[check];
    CwFinding *finding = cw_finding_new(row->code, row->severity, message);
    finding->advice = row->advice != NULL ? _(row->advice) : NULL;
    return finding;
}

static gboolean take_code(const char **list, CwWord *code)
{
    code->text = *list + strspn(*list, ", \t");
    code->length = strcspn(code->text, ", \t;");
    *list = code->text + code->length;
    return code->length > 0;
}

gboolean cw_codes_contain(const char *list, const char *code)
{
    for (CwWord word; list != NULL && take_code(&list, &word);)
        if (cw_word_is(word, code))
            return TRUE;
    return FALSE;
}

static CwSpelling find_nearest_code(CwWord word)
{
    CwSpelling spelling = cw_spelling_begin(word.text, (gssize)word.length);
    guint count = 0;
    const CwLintCheck *static_checks = cw_lint_checks(&count);
    for (guint i = 0; i < count; i++)
        cw_spelling_consider(&spelling, static_checks[i].code);
    for (CwCheck check = 0; check < CW_N_CHECKS; check++)
        cw_spelling_consider(&spelling,
                             check != CW_CHECK_FILE_ERROR ? cw_checks[check].code : NULL);
    for (const char *const *code = cw_mild_diagnostic_codes; *code != NULL; code++)
        cw_spelling_consider(&spelling, *code);
    return spelling;
}

char *cw_codes_find_mistake(const char *list)
{
    for (CwWord word; list != NULL && take_code(&list, &word);) {
        CwSpelling spelling = find_nearest_code(word);
        if (spelling.nearest != NULL && spelling.slips == 0)
            continue;
        g_autofree char *quoted = cw_word_dup_for_message(word);
        g_autofree char *sentence =
            g_strdup_printf(_("No finding that can be ignored has the code “%s”."), quoted);
        return cw_spelling_advise(&spelling, sentence);
    }
    return NULL;
}

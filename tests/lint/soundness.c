/* Plays random small caves at random, and holds all that the checks assume against what the engine
 * does. `-m thorough` plays a hundred times as many. */
#include "tests/lint/tests.h"

#include "bdcff/drawing.h"
#include "sim/state.h"
#include "validate/lint/survey.h"

enum { CAVES = 4000, GAMES = 6, FRAMES = 120 };

static int roll(GRand *random, int n)
{
    return g_rand_int_range(random, 0, n);
}

/* Half of them are the elements that the proofs turn on. */
static const char *random_element(GRand *random)
{
    static const char *const telling[] = {
        "SPACE",
        "DIRT",
        "WALL",
        "STEELWALL",
        "DIAMOND",
        "BOULDER",
        "OUTBOX",
        "INBOX",
        "TELEPORTER",
        "DOOR1",
        "KEY1",
        "MAGICWALL",
        "SLIME",
        "ACID",
        "DUMMY",
        "GUY",
        "REPLICATOR",
        "FIREFLYl",
        "BUTTERFLYl",
        "BITERu",
        "CLOCK",
        "LAVA",
        "PNEUMATIC_HAMMER",
    };
    if (g_rand_boolean(random))
        return telling[roll(random, G_N_ELEMENTS(telling))];
    const CwElementInfo *info = &cw_elements[roll(random, CW_N_ELEMENTS)];
    return info->marked_name != NULL && roll(random, 8) == 0 ? info->marked_name : info->name;
}

static void append_elements_line(GString *text, GRand *random, const CwAttribute *attribute)
{
    g_string_append_printf(
        text, attribute->type == CW_TYPE_EFFECT ? "Effect=%s " : "%s=", attribute->key);
    for (int position = 1; position <= attribute->position; position++)
        g_string_append_printf(text, "%s ", random_element(random));
    g_string_append_c(text, '\n');
}

static void append_attributes(GString *text, GRand *random)
{
    static const char *const odd_lines[] = {
        "Gravitation=up",
        "Gravitation=left",
        "Gravitation=downright",
        "Rules=broadribb",
        "CaveTime=1",
        "CaveTime=2",
        "CaveScheduling=bd1",
        "HatchingDelay=0",
        "PenaltyTime=-5",
        "SkeletonsWorthDiamonds=2",
        "SkeletonsForPot=0",
        "BiterProperties=0 WALL",
        "AcidProperties=STEELWALL 0.5",
    };
    g_string_append_printf(text, "DiamondsRequired=%d\nHatchingDelay=%d\n", roll(random, 5) - 1,
                           1 + roll(random, 6));
    for (gsize i = 0; i < G_N_ELEMENTS(odd_lines); i++) {
        if (roll(random, 10) == 0)
            g_string_append_printf(text, "%s\n", odd_lines[i]);
    }

    guint count = 0;
    const CwAttribute *attributes = cw_cave_attributes(&count);
    for (const CwAttribute *row = attributes; row < attributes + count; row++) {
        if (row->key == NULL || (row->flags & CW_ATTRIBUTE_COSMETIC) ||
            row->topic == CW_TOPIC_FILL || g_str_equal(row->key, "BiterProperties"))
            continue;
        if (row->type == CW_TYPE_BOOL &&
            roll(random, row->flags & CW_ATTRIBUTE_NOT_IN_GDASH ? 20 : 4) == 0)
            g_string_append_printf(text, "%s=%s\n", row->key, row->defaults[0] ? "false" : "true");
        if ((row->type == CW_TYPE_ELEMENT || row->type == CW_TYPE_EFFECT) && roll(random, 12) == 0)
            append_elements_line(text, random, row);
    }
}

static void append_points(GString *text, GRand *random, CwPoint size, const char *element,
                          int count)
{
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "Point=%d %d %s\n", roll(random, size.x), roll(random, size.y),
                               element);
}

static void append_props(GString *text, GRand *random, CwPoint size)
{
    static const char *const kinds[] = {
        "GATE",
        "GATE",
        "GATE colour:Red",
        "KEY",
        "KEY",
        "MAGNET",
        "BAT",
        "DRAGON",
        "NOT takable",
        "CHALICE home:a",
        "KEY on:anchor",
        "BOOT facing:right",
    };
    static const char *const sides[] = {"up", "down", "left", "right"};
    for (int room = 'a'; room <= 'b'; room++) {
        CwBox box = cw_box_between((CwPoint){roll(random, size.x), roll(random, size.y)},
                                   (CwPoint){roll(random, size.x), roll(random, size.y)});
        g_string_append_printf(text, "Room=%c %d %d %d %d\nLink=%c %s %c\n", room, box.left,
                               box.top, box.right, box.bottom, room, sides[roll(random, 4)],
                               'a' + roll(random, 2));
    }
    g_string_append(text, "Prop=anchor NOT 0 0\n");
    for (int i = roll(random, 5); i > 0; i--) {
        const char *kind = kinds[roll(random, G_N_ELEMENTS(kinds))];
        int length = (int)strcspn(kind, " ");
        g_string_append_printf(text, "Prop=p%d %.*s %d %d%s\n", i, length, kind,
                               roll(random, size.x), roll(random, size.y), kind + length);
        if (g_str_has_prefix(kind, "BOOT") ||
            (g_str_has_prefix(kind, "GATE") && roll(random, 4) == 0))
            g_string_append_printf(text, "Wire=anchor p%d\n", i);
    }
}

static char *random_cave(GRand *random)
{
    CwPoint size = {3 + roll(random, 5), 3 + roll(random, 4)};
    GString *text = g_string_new("[BDCFF]\nVersion=0.5\n[game]\n[cave]\n");
    g_string_append_printf(
        text, "Size=%d %d\nRandSeed=%d\nRandomFill=SPACE 150 %s %d\nInitialBorder=%s\n", size.x,
        size.y, roll(random, 16) == 0 ? -1 : roll(random, 256),
        g_rand_boolean(random) ? "WALL" : "STEELWALL", roll(random, 100),
        roll(random, 4) == 0 ? "SPACE" : "STEELWALL");
    append_attributes(text, random);
    if (roll(random, 4) == 0)
        append_props(text, random, size);
    g_string_append(text, "[objects]\n");
    for (int kinds = roll(random, 6); kinds > 0; kinds--)
        append_points(text, random, size, random_element(random), 1 + roll(random, 3));
    append_points(text, random, size, "DIAMOND", roll(random, 4));
    append_points(text, random, size, "OUTBOX", roll(random, 3));
    append_points(text, random, size, "INBOX", roll(random, 10) > 0);
    g_string_append(text, "[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n");
    return g_string_free(text, FALSE);
}

/* Returns the first assumption that the running cave belies, or NULL. */
static const char *find_contradiction(const CwSurvey *survey, const CwState *state)
{
    const CwVariables *variables = cw_state_get_variables(state);
    gboolean has_player = FALSE;
    for (int i = 0; i < cw_grid_count(survey->grid); i++) {
        CwElement element =
            cw_state_get_element(state, i % survey->grid->width, i / survey->grid->width);
        if (!survey->ever.present[cw_element_family(element)])
            return "an element that cannot appear";
        if (cw_element_is_entrance(element) && survey->reach.known && !survey->reach.cells[i])
            return "a player where none can get";
        has_player |= cw_element_is_entrance(element);
    }
    if (has_player &&
        variables->diamonds > (survey->reach.known ? survey->reach.diamonds : survey->diamonds))
        return "more diamonds than there can be";
    return NULL;
}

/* Returns whether the game was won. */
static gboolean play(GRand *random, const CwSurvey *survey, const char *text)
{
    g_autoptr(CwState) state = cw_state_new(survey->cave, 1, roll(random, 1000), CW_START_DEFAULT);
    const CwVariables *variables = cw_state_get_variables(state);
    while (variables->frame < FRAMES && variables->status <= CW_STATUS_DEAD) {
        cw_state_step(state, roll(random, CW_N_DIRECTIONS) |
                                 (roll(random, 4) == 0 ? CW_INPUT_FIRE : 0) |
                                 (roll(random, 300) == 0 ? CW_INPUT_SUICIDE : 0));
        const char *contradiction = find_contradiction(survey, state);
        if (contradiction != NULL)
            g_error("%s, in frame %d of\n%s", contradiction, variables->frame, text);
    }
    return variables->status == CW_STATUS_EXITED;
}

static void test_wins_exclude_errors(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int caves = g_test_thorough() ? 100 * CAVES : CAVES;
    int won = 0;
    int refuted = 0;
    for (int round = 0; round < caves; round++) {
        g_autofree char *text = random_cave(random);
        g_autoptr(CwPack) pack = cw_pack_new_from_text(text, NULL);
        const CwCave *cave = cw_pack_get_cave(pack, 0);
        g_assert_true(cave->readable);
        g_autoptr(CwSurvey) survey = cw_cave_drawing_uses_seed(cave, 1)
                                         ? cw_survey_new_for_any_seed(cave, 1)
                                         : cw_survey_new(cave, cw_cave_draw(cave, 1, 0, NULL), 0);
        gboolean wins = FALSE;
        for (int game = 0; game < GAMES; game++)
            wins |= play(random, survey, text);

        CwFinding *proof = cw_lint_prove_impossible(cave, 1);
        if (wins && proof != NULL)
            g_error("won in spite of %s:\n%s", proof->code, text);
        won += wins;
        refuted += proof != NULL;
        g_clear_pointer(&proof, cw_finding_free);
    }
    g_test_message("of %d caves %d were won and %d proved impossible", caves, won, refuted);
    g_assert_cmpint(won, >, caves / 20);
    g_assert_cmpint(refuted, >, caves / 5);
}

void add_soundness_tests(void)
{
    g_test_add_func("/lint/wins-exclude-errors", test_wins_exclude_errors);
}

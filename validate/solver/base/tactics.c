#include "validate/solver/base/tactics.h"

#include <string.h>

enum { CHOICES = 4, MUTATION_PERCENT = 25 };

typedef struct {
    const char *name;
    gsize offset;
    int standard;
    int choices[CHOICES];
} Dial;

#define DIAL(name, field, standard, ...) \
    {#name, offsetof(CwTactics, field), standard, {__VA_ARGS__}},
#define KNOB(name, ...) DIAL(name, name, __VA_ARGS__)
#define TERM(name, ...) DIAL(name, weights[CW_TERM_##name], __VA_ARGS__)
#define MACRO(name, ...) DIAL(name, shares[CW_MACRO_##name], 0, __VA_ARGS__)

static const Dial dials[] = {
#include "validate/solver/base/knobs.def"
#include "validate/solver/base/macros.def"
#include "validate/solver/base/terms.def"
};

static const Dial *parse_pin(const char *pin, gint64 *value)
{
    gsize length = strcspn(pin, "=");
    if (pin[length] != '=' ||
        !g_ascii_string_to_signed(pin + length + 1, 10, 0, 10000, value, NULL))
        return NULL;
    for (const Dial *dial = dials; dial < dials + G_N_ELEMENTS(dials); dial++)
        if (strlen(dial->name) == length && strncmp(dial->name, pin, length) == 0)
            return dial;
    return NULL;
}

gboolean cw_tactics_pin_is_valid(const char *pin)
{
    gint64 value;
    return parse_pin(pin, &value) != NULL;
}

CwTactics cw_tactics_standard(void)
{
    CwTactics tactics;
    for (const Dial *dial = dials; dial < dials + G_N_ELEMENTS(dials); dial++)
        G_STRUCT_MEMBER(int, &tactics, dial->offset) = dial->standard;
    return tactics;
}

CwTactics cw_tactics_draw(CwDice *dice, const CwTactics *parent, const char *const *pins)
{
    CwTactics tactics;
    for (const Dial *dial = dials; dial < dials + G_N_ELEMENTS(dials); dial++)
        G_STRUCT_MEMBER(int, &tactics, dial->offset) =
            parent && !cw_dice_percent(dice, MUTATION_PERCENT)
                ? G_STRUCT_MEMBER(const int, parent, dial->offset)
                : dial->choices[cw_dice_below(dice, CHOICES)];
    for (; pins && *pins; pins++) {
        gint64 value;
        const Dial *dial = parse_pin(*pins, &value);
        if (dial)
            G_STRUCT_MEMBER(int, &tactics, dial->offset) = (int)value;
    }
    return tactics;
}

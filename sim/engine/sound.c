#include "sim/engine/sound.h"

int cw_sound_get_slot(CwSound sound)
{
    return slot_of_sound(sound);
}

int cw_sound_get_rank(CwSound sound)
{
    static const guint8 ranks[CW_N_SOUNDS] = {
#define SOUND(id, slot, rank, condition) [CW_SOUND_##id] = rank,
#include "sim/sounds.def"
#undef SOUND
    };
    return ranks[sound];
}

void cw_sound_list_ranks(const CwSettings *settings, gint16 ranks[CW_N_SOUNDS])
{
#define ALWAYS TRUE
#define IF(field) settings->field
#define SOUND(id, slot, rank, condition) ranks[CW_SOUND_##id] = condition ? rank : -1;
#include "sim/sounds.def"
#undef SOUND
    ranks[CW_SOUND_NONE] = -1;
}

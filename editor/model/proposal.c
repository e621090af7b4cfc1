#include "editor/model/proposal.h"

void cw_proposal_clear(CwProposal *proposal)
{
    g_clear_pointer(&proposal->pack, cw_pack_unref);
    g_clear_error(&proposal->error);
}

gboolean cw_proposal_advance(CwProposal *proposal, CwPack *next)
{
    cw_pack_unref(proposal->pack);
    proposal->pack = next;
    return next != NULL;
}

gboolean cw_proposal_fail(CwProposal *proposal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    proposal->error = g_error_new_valist(CW_BDCFF_ERROR, CW_BDCFF_ERROR_VALUE, format, arguments);
    va_end(arguments);
    return cw_proposal_advance(proposal, NULL);
}

gboolean cw_proposal_set_settings(CwProposal *proposal, const CwSettings settings[CW_N_LEVELS])
{
    return cw_proposal_advance(proposal, cw_pack_set_cave_settings(proposal->pack, proposal->cave,
                                                                   settings, &proposal->error));
}

gboolean cw_proposal_set_map(CwProposal *proposal, const CwGrid *map)
{
    return cw_proposal_advance(
        proposal, cw_pack_set_map(proposal->pack, proposal->cave, map, &proposal->error));
}

#include "editor/background/chore.h"

struct CwChore {
    GThread *thread;
    GSource *ending; /* attached by the thread, as the last thing that it does */
    CwChoreFunc work;
    CwChoreFunc done;
    gpointer data;
};

static gpointer run(gpointer data)
{
    CwChore *chore = data;
    chore->work(chore->data);
    g_source_attach(chore->ending, NULL);
    return NULL;
}

static gboolean on_ended(gpointer chore)
{
    cw_chore_finish(chore);
    return G_SOURCE_REMOVE;
}

CwChore *cw_chore_start(const char *name, CwChoreFunc work, CwChoreFunc done, gpointer data)
{
    CwChore *chore = g_new(CwChore, 1);
    *chore = (CwChore){.ending = g_idle_source_new(), .work = work, .done = done, .data = data};
    g_source_set_priority(chore->ending, G_PRIORITY_DEFAULT);
    g_source_set_callback(chore->ending, on_ended, chore, NULL);
    chore->thread = g_thread_new(name, run, chore);
    return chore;
}

void cw_chore_finish(CwChore *chore)
{
    CwChore ended = *chore;
    g_thread_join(ended.thread);
    g_free(chore);
    g_source_destroy(ended.ending);
    g_source_unref(ended.ending);
    ended.done(ended.data);
}

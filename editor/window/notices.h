/* Messages that stay until they are answered or closed. They float over the window, so they stop
 * nothing and move nothing. */
#pragma once

#include <gtk/gtk.h>

#define CW_TYPE_NOTICES (cw_notices_get_type())
G_DECLARE_FINAL_TYPE(CwNotices, cw_notices, CW, NOTICES, GtkBox)

CwNotices *cw_notices_new(void);

/* Shows a notice in place of the last one on that topic. Add buttons to the result and connect to
 * its "response"; any response closes it. `detail` may be NULL. */
GtkInfoBar *cw_notices_show(CwNotices *notices, const char *topic, GtkMessageType type,
                            const char *title, const char *detail);

/* Closes the notice on that topic, or with NULL the oldest. */
void cw_notices_close(CwNotices *notices, const char *topic);

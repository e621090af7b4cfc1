/* How often each element occurs in the shown cave or its selected cells, commonest first. */
#pragma once

#include "editor/model/context.h"

#include <gtk/gtk.h>

/* It counts whenever it comes into view. The context must outlive it. */
GtkWidget *cw_census_new(CwContext *context);

/* A searchable form made from a table of attributes. It shows what can make a difference to the
 * subject, and builds a row only when it is first shown. */
#pragma once

#include "editor/background/checker.h"
#include "editor/inspector/subject.h"

#include <gtk/gtk.h>

#define CW_TYPE_INSPECTOR (cw_inspector_get_type())
G_DECLARE_FINAL_TYPE(CwInspector, cw_inspector, CW, INSPECTOR, GtkBox)

/* The context and the checker must outlive it. */
GtkWidget *cw_inspector_new(CwSubject subject, CwChecker *checker);

/* Opens the attribute's section and gives its control the focus. */
void cw_inspector_focus_attribute(CwInspector *inspector, const CwAttribute *attribute);

void cw_inspector_start_search(CwInspector *inspector);

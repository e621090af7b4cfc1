#include "bdcff/error.h"

G_DEFINE_QUARK(cw_bdcff_error, cw_bdcff_error)

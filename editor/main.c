#include "bdcff/translations.h"
#include "editor/app/application.h"

#include <locale.h>

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    cw_bind_translations();

    g_autoptr(CwApplication) application = cw_application_new();
    return cw_application_run(application, argc, argv);
}

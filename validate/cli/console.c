#include "validate/cli/console.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "validate/cli/inputs.h"

enum { PROGRESS_DELAY_US = 400000, PROGRESS_INTERVAL_US = 100000, USUAL_COLUMNS = 80 };

static gint64 progress_due_at; /* 0 until it is first asked for */
static gboolean progress_is_shown;

static gboolean is_terminal(FILE *file)
{
    return isatty(fileno(file)) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

static CwText begin_text(FILE *file)
{
    const char *no_colour = g_getenv("NO_COLOR");
    return (CwText){g_string_new(NULL), is_terminal(file) && (no_colour == NULL || !*no_colour)};
}

static void clear_progress(void)
{
    if (progress_is_shown)
        fputs("\r\033[K", stderr);
    progress_is_shown = FALSE;
}

static void print_and_free(const CwText *text)
{
    clear_progress();
    fputs(text->out->str, stderr);
    g_string_free(text->out, TRUE);
}

void cw_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    CwText text = begin_text(stderr);
    cw_text_add(&text, CW_STYLE_BOLD, "cavecheck: ");
    cw_text_printf(&text, CW_STYLE_ERROR, "%s: ", cw_severity_get_label(CW_SEVERITY_ERROR));
    cw_text_add(&text, CW_STYLE_PLAIN, message);
    cw_text_end_line(&text);
    print_and_free(&text);
}

void cw_print_finding(const char *path, const CwFinding *finding, const char *cave_name)
{
    CwText text = begin_text(stderr);
    cw_text_add_finding(&text, path, finding, cave_name);
    if (finding->advice != NULL)
        cw_text_add_advice(&text, finding->advice);
    print_and_free(&text);
}

gboolean cw_progress_is_due(void)
{
    gint64 now = g_get_monotonic_time();
    if (progress_due_at == 0)
        progress_due_at = is_terminal(stderr) ? now + PROGRESS_DELAY_US : G_MAXINT64;
    return now >= progress_due_at;
}

void cw_progress_show(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *words = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = g_utf8_make_valid(words, -1);

    /* A line that wraps could not be taken back. */
    struct winsize size = {};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
    CwText text = begin_text(stderr);
    cw_text_add_column(&text, CW_STYLE_FAINT, line,
                       (size.ws_col > 1 ? size.ws_col : USUAL_COLUMNS) - 1);
    print_and_free(&text);
    progress_is_shown = TRUE;
    progress_due_at = g_get_monotonic_time() + PROGRESS_INTERVAL_US;
}

static gboolean complain_of_writing(const char *path, int error_number)
{
    cw_complain(_("cannot write to %s: %s"), path, g_strerror(error_number));
    return FALSE;
}

gboolean cw_output_open(CwOutput *output, const char *path)
{
    *output = (CwOutput){.file = stdout, .path = _("standard output")};
    if (path != NULL && !g_str_equal(path, "-")) {
        if (cw_path_holds_pack(path)) {
            cw_complain(_("%s is a pack, and would be lost; give -o another file"), path);
            return FALSE;
        }
        output->path = path;
        output->file = fopen(path, "wb");
        if (output->file == NULL)
            return complain_of_writing(path, errno);
    }
    output->text = begin_text(output->file);
    return TRUE;
}

void cw_output_flush(CwOutput *output)
{
    GString *pending = output->text.out;
    if (pending->len == 0)
        return;
    clear_progress();
    gboolean written = fwrite(pending->str, 1, pending->len, output->file) == pending->len &&
                       fflush(output->file) == 0;
    if (!written && output->error_number == 0)
        output->error_number = errno;
    g_string_truncate(pending, 0);
}

gboolean cw_output_close(CwOutput *output)
{
    clear_progress();
    cw_output_flush(output);
    g_string_free(output->text.out, TRUE);
    if (output->file != stdout && fclose(output->file) != 0 && output->error_number == 0)
        output->error_number = errno;
    return output->error_number == 0 || complain_of_writing(output->path, output->error_number);
}

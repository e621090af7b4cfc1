/* GLib abandons its first table of quarks on purpose when that is full, as it is once all of the
 * editor's windows have been open. The table is made before main() and its stack trace names only
 * g_malloc(), so no suppression can single it out. This keeps a pointer to it instead. */
#include <glib.h>

enum { TABLE_BYTES = 2048 * sizeof(char *), MOST_CANDIDATES = 4 };

/* AddressSanitizer calls this for every allocation; without it, nothing does. */
void __sanitizer_malloc_hook(const volatile void *block, size_t size);

[[gnu::no_sanitize_address]] void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    static const volatile void *volatile candidates[MOST_CANDIDATES];
    for (int i = 0; size == TABLE_BYTES && i < MOST_CANDIDATES; i++) {
        if (!candidates[i]) {
            candidates[i] = block;
            return;
        }
    }
}

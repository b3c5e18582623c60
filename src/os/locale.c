#include "amazeng/locale.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>

void locale_use_utf8(void)
{
    /* macOS and NetBSD long had no C.UTF-8. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0 && !setlocale(LC_CTYPE, "C.UTF-8"))
        (void)setlocale(LC_CTYPE, "en_US.UTF-8");
}

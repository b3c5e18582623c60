/* The locale from which libc takes letter case and the widths of characters. */
#ifndef AMAZENG_LOCALE_H
#define AMAZENG_LOCALE_H

/*
 * Makes LC_CTYPE a UTF-8 locale, unless it is one. All our text is UTF-8 whatever the environment
 * says, and in the C locale, which is a service's usual one, only ASCII letters have case.
 */
void locale_use_utf8(void);

#endif

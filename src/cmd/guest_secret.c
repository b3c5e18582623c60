#include "guest_secret.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_FILE_BYTES = 4096 };

bool guest_secret_parse(struct bytes text, struct guest_secret *secret, struct stored_fault *fault)
{
    struct key_value_reader reader = {.text = text};
    struct guest_secret found = {0};

    if (!key_value_is_text(text, fault))
        return false;
    for (struct key_value entry; key_value_next(&reader, &entry);) {
        if (strcmp(entry.key, "secret") == 0 && found.secret.text[0])
            return stored_refuse(fault, reader.line, "there is a second secret");
        if (strcmp(entry.key, "secret") == 0 && !secret_parse(entry.value, &found.secret))
            return stored_refuse(fault, reader.line, "the secret must be " SECRET_RULE);
        if (strcmp(entry.key, "claim") == 0 && entry.value[0] &&
            !name_parse(entry.value, &found.claim))
            return stored_refuse(fault, reader.line, "the claim must be " NAME_RULE);
    }
    if (!found.secret.text[0])
        return stored_refuse(fault, 1, "the line with the secret is missing");
    *secret = found;
    return true;
}

bool guest_secret_read(const char *folder, struct guest_secret *secret, struct exit_report *report)
{
    struct stored_fault fault;
    struct stat status;
    char path[OS_PATH_SIZE];
    size_t length;

    *secret = (struct guest_secret){0};
    if (file_join(folder, GUEST_SECRET_FILE, path) && lstat(path, &status) != 0 && errno == ENOENT)
        return true;
    char *text = file_read(path, MAX_FILE_BYTES + 1, &length);
    if (!text)
        return FAIL(report, EXIT_FAILED, "cannot read %s: %s", path, strerror(errno));

    const bool valid = length <= MAX_FILE_BYTES
                           ? guest_secret_parse((struct bytes){text, length}, secret, &fault)
                           : stored_refuse(&fault, 1, "the file is too long for a secret");
    free(text);
    return valid || FAIL(report, EXIT_FAILED, "%s:%u: %s", path, fault.line, fault.reason);
}

bool guest_secret_read_or_make(const char *folder, const char *claim, struct guest_secret *secret,
                               struct exit_report *report)
{
    uint8_t random[SECRET_DIGITS];
    struct secret made = {0};
    char text[MAX_FILE_BYTES];

    if (!guest_secret_read(folder, secret, report))
        return false;
    if (secret->secret.text[0])
        return true;

    system_entropy(random, sizeof random);
    for (size_t i = 0; i < SECRET_DIGITS; i++)
        made.text[i] = "0123456789abcdef"[random[i] % 16];
    text_format(text, sizeof text, *claim ? "secret = %s\nclaim = %s%s%s\n" : "secret = %s\n",
                made.text, key_value_quote(claim), claim, key_value_quote(claim));
    if (!file_write(folder, GUEST_SECRET_FILE, (struct bytes){text, strlen(text)}))
        return FAIL(report, EXIT_FAILED, "cannot write in %s: %s", folder, strerror(errno));
    return guest_secret_read(folder, secret, report);
}

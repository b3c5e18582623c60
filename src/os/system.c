/* Entropy, descriptors, the locale, and the names of the user, the machine and this program. */
#include "amazeng/os.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <limits.h>
#include <locale.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <sys/random.h> /* getentropy(), which the others declare in unistd.h */
#endif

#ifdef __APPLE__
enum { MAX_DESCRIPTORS = OPEN_MAX }; /* it refuses more, whatever the hard limit says */
#else
enum { MAX_DESCRIPTORS = 1024 * 1024 };
#endif

/* Tokens that can be guessed are worse than no server. */
void system_entropy(void *bytes, size_t count)
{
    if (getentropy(bytes, count) != 0) {
        perror("amazeng: the system gives no entropy");
        abort();
    }
}

size_t system_raise_descriptor_limit(void)
{
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max < MAX_DESCRIPTORS ? limit.rlim_max : MAX_DESCRIPTORS;
    if (setrlimit(RLIMIT_NOFILE, &limit) != 0)
        getrlimit(RLIMIT_NOFILE, &limit);
    return (size_t)limit.rlim_cur;
}

bool system_prepare_descriptor(int fd)
{
    return fcntl(fd, F_SETFL, O_NONBLOCK) == 0 && fcntl(fd, F_SETFD, FD_CLOEXEC) == 0;
}

void system_wait_for_child(pid_t child)
{
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR)
        continue;
}

const char *system_login_name(void)
{
    const struct passwd *account = getpwuid(getuid());
    return account ? account->pw_name : getenv("USER");
}

void system_host_name(char *name, size_t size)
{
    if (gethostname(name, size) != 0)
        (void)snprintf(name, size, "localhost");
    name[size - 1] = '\0';
}

/* The real path of the program that a shell would start by that name. */
static bool find_on_path(const char *name, char found[OS_PATH_SIZE])
{
    const char *folders = getenv("PATH");
    while (folders && *folders) {
        const size_t length = strcspn(folders, ":");
        char path[OS_PATH_SIZE];
        (void)snprintf(path, sizeof path, "%.*s/%s", (int)length, folders, name);
        if (*folders == '/' && access(path, X_OK) == 0)
            return realpath(path, found) != NULL;
        folders += length + (folders[length] == ':');
    }
    return false;
}

void system_program(const char *argv0, char path[OS_PATH_SIZE])
{
    const char *slash = strrchr(argv0, '/');
    const char *name = slash ? slash + 1 : argv0;
    char on_path[OS_PATH_SIZE];

    if (!slash || !realpath(argv0, path) ||
        (find_on_path(name, on_path) && strcmp(on_path, path) == 0))
        (void)snprintf(path, OS_PATH_SIZE, "%s", name);
}

void locale_use_utf8(void)
{
    /* macOS and NetBSD long had no C.UTF-8. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") != 0 && !setlocale(LC_CTYPE, "C.UTF-8"))
        (void)setlocale(LC_CTYPE, "en_US.UTF-8");
}

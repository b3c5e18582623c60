/* The release's number. */
#ifndef AMAZENG_VERSION_H
#define AMAZENG_VERSION_H

/* The Makefile reads it from here. */
#define AMAZENG_VERSION "1.3.0"

#endif

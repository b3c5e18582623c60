/* Lists. A node lives inside the thing that it holds, so adding cannot fail. */
#ifndef LOBBY_CONTAINERS_H
#define LOBBY_CONTAINERS_H

#include <stddef.h>
#include <stdint.h>

#include "amazeng/index.h"

struct list_node {
    struct list_node *next, *previous;
};

/* Starts as zeros. */
struct list {
    struct list_node *first, *last;
    uint32_t count;
};

static inline void list_insert(struct list *list, struct list_node *node,
                               struct list_node *previous, struct list_node *next)
{
    *node = (struct list_node){.next = next, .previous = previous};
    *(previous ? &previous->next : &list->first) = node;
    *(next ? &next->previous : &list->last) = node;
    list->count++;
}

static inline void list_append(struct list *list, struct list_node *node)
{
    list_insert(list, node, list->last, NULL);
}

static inline void list_prepend(struct list *list, struct list_node *node)
{
    list_insert(list, node, NULL, list->first);
}

/* The node must be in that list. */
static inline void list_remove(struct list *list, struct list_node *node)
{
    *(node == list->first ? &list->first : &node->previous->next) = node->next;
    *(node->next ? &node->next->previous : &list->last) = node->previous;
    list->count--;
}

static inline void *owner_of(void *node, size_t offset)
{
    return node ? (char *)node - offset : NULL;
}

/* The struct of that type which has the node as that member, or NULL for no node. */
#define OWNER_OF(node, type, member) ((type *)owner_of(node, offsetof(type, member)))
#define FIRST_OF(list, type, member) OWNER_OF((list)->first, type, member)

/* Declares the variable. The body must not remove the item that it is at. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them */
#define FOR_EACH(item, list, type, member)                                                         \
    for (type *item = FIRST_OF(list, type, member); item;                                          \
         item = OWNER_OF(item->member.next, type, member))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif

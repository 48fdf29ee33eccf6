/*
 * Public structs may grow at their ends, so a caller's may be shorter or longer than ours. The
 * library works on its own, and copies in and out only the bytes that both have. Members that
 * 1.0 had are always there, and may be used in place.
 */

#ifndef BSHIP_BASE_STRUCTS_H
#define BSHIP_BASE_STRUCTS_H

#include <battleship.h>
#include <string.h>

#define BSHIP_END_OF(type, member) (offsetof(type, member) + sizeof((type *)0)->member)

/* The size that a struct had in 1.0, which is the least that a caller may pass. */
/* clang-format off */
#define BSHIP_FIRST_SIZE(pointer) _Generic(*(pointer),                                             \
    bship_error: BSHIP_END_OF(bship_error, message),                                               \
    bship_event: BSHIP_END_OF(bship_event, next),                                                  \
    bship_finding: BSHIP_END_OF(bship_finding, event),                                             \
    bship_grade: BSHIP_END_OF(bship_grade, best_probability),                                      \
    bship_launch: BSHIP_END_OF(bship_launch, orientation),                                         \
    bship_limits: BSHIP_END_OF(bship_limits, work),                                                \
    bship_plugin: BSHIP_END_OF(bship_plugin, destroy),                                             \
    bship_remarks: BSHIP_END_OF(bship_remarks, columns),                                           \
    bship_reply: BSHIP_END_OF(bship_reply, wreck),                                                 \
    bship_result: BSHIP_END_OF(bship_result, shots),                                               \
    bship_schedule: BSHIP_END_OF(bship_schedule, match),                                           \
    bship_violation: BSHIP_END_OF(bship_violation, other))
/* clang-format on */

#define BSHIP_STRUCT_SIZE(theirs)                                                                  \
    ((theirs)->struct_size ? (size_t)(theirs)->struct_size : BSHIP_FIRST_SIZE(theirs))

/* Whether a caller's struct is there and large enough, as the two macros below need it to be. */
#define BSHIP_STRUCT_STATUS(theirs)                                                                \
    (!(theirs)                                              ? BSHIP_ERROR_NULL                     \
     : BSHIP_STRUCT_SIZE(theirs) < BSHIP_FIRST_SIZE(theirs) ? BSHIP_ERROR_RANGE                    \
                                                            : BSHIP_OK)

/* Copies the caller's struct to ours. Members that it lacks become zero. */
#define BSHIP_STRUCT_IN(ours, theirs)                                                              \
    bship_struct_in(ours, sizeof *(ours), theirs, BSHIP_STRUCT_SIZE(theirs))

/* Copies ours to the caller's, which keeps its `struct_size`. */
#define BSHIP_STRUCT_OUT(theirs, ours)                                                             \
    bship_struct_out(theirs, BSHIP_STRUCT_SIZE(theirs), ours, sizeof *(ours))

static inline void bship_struct_in(void *ours, size_t our_size, const void *theirs, size_t size)
{
    if (size >= our_size)
        memcpy(ours, theirs, our_size);
    else
        memcpy(memset(ours, 0, our_size), theirs, size);
}

static inline void bship_struct_out(void *theirs, size_t size, const void *ours, size_t our_size)
{
    const size_t kept = sizeof(uint32_t);
    /* The first copy has a constant length, and so needs no call. */
    if (size >= our_size)
        memcpy((char *)theirs + kept, (const char *)ours + kept, our_size - kept);
    else
        memcpy((char *)theirs + kept, (const char *)ours + kept, size - kept);
}

#endif

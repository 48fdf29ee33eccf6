/*
 * The opponent models. Each is one guess at how the opponent differs from a uniform dealer, on one
 * of four questions: where ships go, which way they lie, how they touch, and how they are packed.
 */

#ifndef BSHIP_STRATEGY_MASTER_LEARN_MODELS_H
#define BSHIP_STRATEGY_MASTER_LEARN_MODELS_H

#include <stdbool.h>

enum { BSHIP_WHERE, BSHIP_WHICH_WAY, BSHIP_HOW_NEAR, BSHIP_HOW_PACKED, BSHIP_QUESTIONS };

typedef enum {
    BSHIP_MODEL_UNIFORM,
    BSHIP_MODEL_CELLS,   /* Ships go where ships have been. */
    BSHIP_MODEL_REGION,  /* Or near there. */
    BSHIP_MODEL_BERTHS,  /* A ship goes just where it has been. */
    BSHIP_MODEL_DODGING, /* Ships go where we fired last, or never. */
    BSHIP_MODEL_LYING,   /* Ships lie across rather than down, or the other way. */
    BSHIP_MODEL_TOUCHING,
    BSHIP_MODEL_PACKING /* Ships go against the edges and each other. */
} bship_model_kind;

/* Odds are logarithms to base two. */
typedef struct {
    const char *name; /* In stored memories, so it never changes. */
    int question;
    bship_model_kind kind;
    int prior;        /* Its odds at first, against the uniform model. */
    int games;        /* How far back it looks. */
    bool mirrored;    /* Whether a fleet stands for all its symmetries too. */
    int pseudo_count; /* Uniform games that it pretends to have seen, in eighths. */
    int odds;         /* Dodging, lying: of one extreme against the other. */
    int side, corner; /* Touching: for each pair of ships that do. */
    int price;        /* Packing: the odds of each wall around a ship, in eighths. */
} bship_model;

enum { BSHIP_MODELS = 24 };

extern const bship_model bship_models[BSHIP_MODELS];

#endif

/* The stones library, for C and C++. Put this file beside your program and #include "hra.h".
   It speaks the judge's protocol on the standard streams, so print anything else to stderr. */
#ifndef HRA_H
#define HRA_H

#include <stdio.h>
#include <stdlib.h>

#define MAXKAM 4

/* The stones' squares, from left to right. */
typedef long THraciPlan[MAXKAM];

static int hra_count;
static THraciPlan hra_plan;
static int hra_my_turn;

static inline void hra_fail(const char *why)
{
    fprintf(stderr, "hra: %s\n", why);
    exit(1);
}

/* Moves a stone, which may jump, and ends the program if no move is left. */
static inline void hra_move(int stone, long steps)
{
    long square;
    if (stone < 0 || stone >= hra_count || steps < 1 || steps > hra_plan[stone])
        hra_fail("the move is illegal");
    square = hra_plan[stone] - steps;
    for (; stone > 0 && hra_plan[stone - 1] > square; stone--)
        hra_plan[stone] = hra_plan[stone - 1];
    hra_plan[stone] = square;
    if (hra_plan[hra_count - 1] == hra_count - 1)
        exit(0);
    hra_my_turn = !hra_my_turn;
}

/* Gives the number of stones and their squares. The library never changes your plan again. */
static inline void inicializuj(int *count, THraciPlan plan)
{
    int i;
    if (scanf("%d", &hra_count) != 1 || hra_count < 1 || hra_count > MAXKAM)
        hra_fail("the input must start with the number of stones, 1 to 4");
    for (i = 0; i < hra_count; i++) {
        if (scanf("%ld", &hra_plan[i]) != 1)
            hra_fail("a square is missing from the input");
        plan[i] = hra_plan[i];
    }
    *count = hra_count;
    hra_my_turn = 1;
}

/* Makes your move. Stones count from 0, from the left. It does not return if the game ends. */
static inline void mojKrok(int stone, long steps)
{
    if (!hra_my_turn)
        hra_fail("call inicializuj, and then mojKrok and tvojKrok in turn");
    printf("%d %ld\n", stone, steps);
    fflush(stdout);
    hra_move(stone, steps);
}

/* Gives the opponent's move. It does not return if the game ends. */
static inline void tvojKrok(int *stone, long *steps)
{
    if (hra_my_turn || hra_count == 0)
        hra_fail("call inicializuj, and then mojKrok and tvojKrok in turn");
    if (scanf("%d %ld", stone, steps) != 2)
        hra_fail("the opponent's move is missing from the input");
    hra_move(*stone, *steps);
}

#endif

/* Judge it with: gcc -O2 -o starter starter.c && pondbot judge stones -- ./starter */
#include "hra.h"

int count;
THraciPlan plan;

/* Keeps the plan in order, even if the stone jumps. */
void move(int stone, long steps)
{
    long square = plan[stone] - steps;
    for (; stone > 0 && plan[stone - 1] > square; stone--)
        plan[stone] = plan[stone - 1];
    plan[stone] = square;
}

int main(void)
{
    inicializuj(&count, plan);
    for (;;) { /* the library ends the program with the game */
        int stone = 0;
        long steps;

        /* Choose better: this takes the first stone that can move as far as it slides. */
        while (plan[stone] == stone)
            stone++;
        steps = plan[stone] - stone;

        mojKrok(stone, steps);
        move(stone, steps);
        tvojKrok(&stone, &steps);
        move(stone, steps);
    }
}

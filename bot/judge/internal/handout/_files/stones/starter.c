/* {{say "judge_with"}} gcc -O2 -o starter starter.c && pondbot judge stones -- ./starter */
#include "hra.h"

int count;
THraciPlan plan;

/* {{say "keeps_order"}} */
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
    for (;;) { /* {{say "library_ends"}} */
        int stone = 0;
        long steps;

        /* {{say "choose_better"}} */
        while (plan[stone] == stone)
            stone++;
        steps = plan[stone] - stone;

        mojKrok(stone, steps);
        move(stone, steps);
        tvojKrok(&stone, &steps);
        move(stone, steps);
    }
}

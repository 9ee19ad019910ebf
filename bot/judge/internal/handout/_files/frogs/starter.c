/* {{say "judge_with"}} gcc -O2 -o starter starter.c && pondbot judge frogs -- ./starter */
#include <stdio.h>
#include <stdlib.h>

int guess[4] = {1, 1, 1, 1};
int frogs, snakes;

/* {{say "ask_sets"}} */
void ask(void)
{
    printf("%d %d %d %d\n", guess[0], guess[1], guess[2], guess[3]);
    fflush(stdout);
    if (scanf("%d %d", &frogs, &snakes) != 2 || frogs == 4)
        exit(0);
}

/* {{say "guess_better"}} */
int main(void)
{
    int place, best;
    ask();
    best = frogs;
    for (place = 0; place < 4; place++) {
        do {
            guess[place]++;
            ask();
        } while (frogs == best);
        if (frogs > best)
            best = frogs;
        else
            guess[place] = 1;
    }
    return 0;
}

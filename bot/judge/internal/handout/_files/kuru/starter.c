/* {{say "judge_with"}} gcc -O2 -o starter starter.c && pondbot judge kuru -- ./starter */
#include <stdio.h>

#define MOST 1000

/* {{say "statement"}} */
int doors, statements, place[MOST], animal[MOST], other[MOST];

/* {{say "solve_prints"}} */
void solve(void)
{
    puts("Vice reseni");
}

int number(void)
{
    int read;
    return scanf("%d", &read) == 1 ? read : 0;
}

int main(void)
{
    int puzzles, s;
    for (puzzles = number(); puzzles > 0; puzzles--) {
        doors = number();
        statements = number();
        for (s = 0; s < statements; s++) {
            int kind = number();
            place[s] = number();
            animal[s] = number();
            other[s] = kind == 2 ? number() : animal[s];
        }
        solve();
    }
    return 0;
}

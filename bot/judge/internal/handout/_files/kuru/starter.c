/* Judge it with: gcc -O2 -o starter starter.c && pondbot judge kuru -- ./starter */
#include <stdio.h>

#define MOST 1000

/* Statement s allows animal[s] or other[s] at place[s]. In a plain statement the two are equal. */
int doors, statements, place[MOST], animal[MOST], other[MOST];

/* Prints the order, "Vice reseni" or "Nema reseni". */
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

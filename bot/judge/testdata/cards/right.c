#include <stdio.h>

static int pile[3][9000], first[3], end[3];

int main(void)
{
    /* START */
    int moves, card, p, i;
    scanf("%d", &moves);
    for (p = 0; p < 2; p++)
        while (scanf("%d", &card) == 1 && card != 0)
            pile[p][end[p]++] = card;
    for (p = 0; moves-- > 0; p = 1 - p) {
        card = pile[2][end[2]++] = pile[p][first[p]++];
        for (i = 0; pile[2][i] != card; i++)
            ;
        if (i < end[2] - 1)
            while (end[2] > i)
                pile[p][end[p]++] = pile[2][--end[2]];
        if (first[p] == end[p])
            break;
    }
    for (p = 0; p < 3; p++) {
        for (i = first[p]; i < end[p]; i++)
            printf("%d ", pile[p][i]);
        printf(first[p] == end[p] ? "%c\n" : "\n", "AB0"[p]);
    }
    return 0;
}

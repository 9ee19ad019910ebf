/* {{say "judge_with"}} gcc -O2 -o starter starter.c && pondbot judge cards -- ./starter */
#include <stdio.h>

/* {{say "pile_c"}} */
struct pile {
    int card[20000], first, end;
} hands[2], table;

void print(const struct pile *pile, const char *if_empty)
{
    int i;
    for (i = pile->first; i < pile->end; i++)
        printf(i == pile->first ? "%d" : " %d", pile->card[i]);
    puts(pile->first < pile->end ? "" : if_empty);
}

int main(void)
{
    int moves, move, player, card;
    if (scanf("%d", &moves) != 1)
        return 1;
    for (player = 0; player < 2; player++)
        while (scanf("%d", &card) == 1 && card != 0)
            hands[player].card[hands[player].end++] = card;

    for (move = 0; move < moves; move++) {
        struct pile *hand = &hands[move % 2];
        table.card[table.end++] = hand->card[hand->first++];
        /* {{say "captures"}} */
    }

    print(&hands[0], "A");
    print(&hands[1], "B");
    print(&table, "0");
    return 0;
}

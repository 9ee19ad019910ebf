package cz.school;

import java.util.*;

class Pile extends ArrayList<Integer> {
    void print(String ifEmpty) {
        System.out.println(isEmpty() ? ifEmpty : toString().replaceAll("[\\[\\],]", ""));
    }
}

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int moves = in.nextInt();
        Pile[] hands = {new Pile(), new Pile()};
        Pile table = new Pile();
        for (Pile hand : hands)
            for (int card = in.nextInt(); card != 0; card = in.nextInt())
                hand.add(card);
        for (int move = 0; move < moves; move++) {
            Pile hand = hands[move % 2];
            Integer card = hand.remove(0);
            int match = table.indexOf(card);
            table.add(card);
            while (match >= 0 && table.size() > match)
                hand.add(table.remove(table.size() - 1));
            if (hand.isEmpty())
                break;
        }
        hands[0].print("A");
        hands[1].print("B");
        table.print("0");
    }
}

package contest_test

import "testing"

func TestCards(t *testing.T) {
	runBatches(t, "cards", []batch{
		{name: "a draw", in: "4\n1 4 2 3 0\n2 1 3 4 0\n", out: "2 3\n3 4 1 4 2 1\n0\n"},
		{name: "A wins", in: "9\n5 6 0\n7 8 0\n", out: "A\n8\n5 7 6\n"},
		{name: "a last card that captures", in: "9\n5 5 0\n6 7 0\n", out: "5 6 5\nB\n7\n"},
		{
			name: "uneven hands", in: "1\n5 6 7 0\n8 9 0\n", out: "6 7\n8 9\n5\n",
			remark: "the hands differ in length: A has 3 and B has 2\n",
		},
		{
			name: "the budget runs out", in: "4\n1 4 2 3 0\n2 1 3 4 0\n", args: []string{"--budget", "3"},
			err: "no result: nobody has won and no loop was found in 3 moves; try a larger --budget",
		},
		{name: "no budget", in: "4 1 0 2 0", args: []string{"--budget=0"}, err: "--budget must be 1 or more"},
		{name: "a fraction", in: "4\n1.5 2 0\n2 1 0\n", err: `line 2: "1.5" is not a whole number of 0 or more`},
	})
}

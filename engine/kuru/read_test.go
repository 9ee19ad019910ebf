package kuru_test

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"pondbot/engine/kuru"
)

func TestChatAroundAPuzzle(t *testing.T) {
	const statements = "\n1 2 3\n1 3 1"
	for _, text := range []string{
		"```\n3 2" + statements + "\n```\nany ideas?",
		"Here it is in the contest format:\n```\n1\n3 2" + statements + "\n```",
		"> 3 2\n> 1 2 3\n> 1 3 1",
		">>> 3 2" + statements,
		"3 2 # doors, statements" + statements,
		`3 2\n1 2 3\n1 3 1`,
		"n = 3, m = 2" + statements,
		"doors: 3\nstatements: 2" + statements,
		"3 doors, 2 statements" + statements,
		"puzzles: 1\nn=3 m=2" + statements,
		"3 dveře, 2 tvrzení" + statements,
		"n m\n3 2" + statements,
		"Homework on 4 doors\n3 2" + statements,
		"Input: 3 2" + statements,
		"Doors 7\n3 2" + statements,
		"3 2\n1. 1 2 3\n2. 1 3 1",
	} {
		puzzles, err := kuru.Parse(strings.NewReader(text))
		if err != nil || len(puzzles) != 1 || puzzles[0].Solve().String() != "2 3 1" {
			t.Errorf("%q: got %v, %v", text, puzzles, err)
		}
	}
}

func TestABatchIsWhatParseReads(t *testing.T) {
	for _, texts := range []map[string]string{accepted, refused} {
		for text := range texts {
			want, wantErr := kuru.Parse(strings.NewReader(text))
			batch, err := kuru.ParseBatch(strings.NewReader(text))
			var got []kuru.Puzzle
			doors := 0
			for i, puzzle := range batch.All() {
				got = append(got, puzzle)
				doors += want[i].Doors
			}
			sameSizes := batch.Len() == len(want) && batch.Doors() == doors
			if !reflect.DeepEqual(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) || !sameSizes {
				t.Errorf("%q: got %v, %v; want %v, %v", text, got, err, want, wantErr)
			}
		}
	}
}

func TestABatchHoldsNoPuzzles(t *testing.T) {
	text := fmt.Sprintln(kuru.MaxTotalDoors) + strings.Repeat("1 0\n", kuru.MaxTotalDoors)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	batch, err := kuru.ParseBatch(strings.NewReader(text))
	doors := 0
	for _, puzzle := range batch.All() {
		doors += puzzle.Doors
	}
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || doors != kuru.MaxTotalDoors || used > 1<<20 {
		t.Errorf("%d doors took %d bytes, and the error is %v", doors, used, err)
	}
}

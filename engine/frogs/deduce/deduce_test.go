package deduce

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"pondbot/engine/frogs"
	"pondbot/engine/frogs/internal/rules"
	"pondbot/engine/internal/draw"
)

// tasks has 100 for each level.
var tasks = sync.OnceValue(func() (tasks [Legend + 1][]Task) {
	for level := Easy; level <= Legend; level++ {
		for seed := range uint64(100) {
			tasks[level] = append(tasks[level], Generate(level, seed))
		}
	}
	return tasks
})

// eachTask takes as many as brute force can check quickly.
func eachTask(check func(Level, Task)) {
	const seeds = 40
	for level, ofLevel := range tasks() {
		for _, task := range ofLevel[:seeds] {
			check(Level(level), task)
		}
	}
}

// world is a code as the oracle sees it.
type world struct {
	code           frogs.Code
	places, copies Set
}

var worlds = map[frogs.Size][]world{}

func everyCode(size frogs.Size) []world {
	if worlds[size] == nil {
		for _, listed := range rules.Size(size).All() {
			code := newCode(size, listed.Code.At)
			worlds[size] = append(worlds[size], world{code, PlacesOf(code), copiesOf(code)})
		}
	}
	return worlds[size]
}

func (w world) agrees(n Notes) bool {
	return n.Places.Yes&^w.places|n.Places.No&w.places|n.Copies.Yes&^w.copies|n.Copies.No&w.copies == 0
}

// counterexample looks for a code that agrees with some notes and fits some rows, and yet is wrong.
func counterexample(task Task, n Notes, rows []int, wrong func(world) bool) (frogs.Code, bool) {
	var read []frogs.Row
	for _, row := range rows {
		read = append(read, task.Rows[row])
	}
	for _, w := range everyCode(task.Size) {
		if w.agrees(n) && wrong(w) && frogs.WrongRows(read, w.code) == nil {
			return w.code, true
		}
	}
	return frogs.Code{}, false
}

// checkSteps holds each step to the notes before it and the rows that it names, and nothing else.
func checkSteps(t *testing.T, task Task, n Notes, steps []Step) Notes {
	t.Helper()
	for _, step := range steps {
		if step.Before != n || step.After == n {
			t.Fatalf("%v: %s does not go on from the step before it", task, step.Idea)
		}
		n = step.After
		premise, rows := step.Before, step.Rows
		if step.Trial != nil {
			checkTrial(t, task, step)
			premise = step.Before.with(task.Size, step.Learnt)
		}
		code, found := counterexample(task, premise, rows, func(w world) bool { return !w.agrees(step.After) })
		if found && step.Idea != TryAll {
			t.Fatalf("%v: %s on rows %v wrongly rules out %v", task, step.Idea, rows, code)
		}
	}
	return n
}

func checkTrial(t *testing.T, task Task, step Step) {
	t.Helper()
	trial := step.Trial
	escapes := func(w world) bool { return !w.agrees(trial.Start) && !w.agrees(step.After) }
	if code, found := counterexample(task, step.Before, nil, escapes); found {
		t.Fatalf("%v: %v is neither supposed nor concluded", task, code)
	}
	end := checkSteps(t, task, trial.Start, trial.Steps)
	var rows []int
	if trial.Conflict.Fault.OfRow() {
		rows = []int{trial.Conflict.At}
	}
	if code, found := counterexample(task, end, rows, func(world) bool { return true }); found {
		t.Fatalf("%v: %v escapes the conflict %+v", task, code, trial.Conflict)
	}
}

func checkSolution(t *testing.T, task Task) {
	t.Helper()
	end := checkSteps(t, task, Notes{}, Solve(task))
	if code, _ := frogs.Example(task.Size, task.Rows); end.Places.Yes != PlacesOf(code) || task.Code() != code {
		t.Fatalf("%v: the steps do not end on %v", task, code)
	}
}

func TestEveryStepFollowsFromWhatItNames(t *testing.T) {
	eachTask(func(_ Level, task Task) { checkSolution(t, task) })
}

func TestTasksOfNoLevelAreSolvedToo(t *testing.T) {
	choices := draw.New(1)
	for i := range 600 {
		if task := drawTask(frogs.Size{Pegs: 2 + i%4, Colours: 2 + i%5}, choices); len(task.Rows) <= MaxRows {
			checkSolution(t, task)
		}
	}
}

func TestOneCodeFitsAndNoRowIsNeedless(t *testing.T) {
	eachTask(func(_ Level, task Task) {
		if codes := frogs.Count(task.Size, task.Rows); codes != 1 {
			t.Errorf("%d codes fit %v", codes, task)
		}
		for i := range task.Rows {
			if frogs.Count(task.Size, slices.Concat(task.Rows[:i], task.Rows[i+1:])) == 1 {
				t.Errorf("%v can do without row %d", task, i+1)
			}
		}
	})
}

func TestATaskDoesNotFallToLighterIdeas(t *testing.T) {
	eachTask(func(level Level, task Task) {
		r := recipes[level]
		if _, solved := newSolver(task).solve(r.lightest-1, 100); solved {
			t.Errorf("%v of level %d needs no idea of weight %d", task, level, r.lightest)
		}
		for _, step := range Solve(task) {
			if step.Idea.Weight() > r.heaviest {
				t.Errorf("%v of level %d needs %s", task, level, step.Idea)
			}
		}
	})
}

func outline(steps []Step) (lines []string) {
	for _, step := range steps {
		lines = append(lines, fmt.Sprint(step.Idea, step.Rows, step.After.Places.No.Len()))
		if step.Trial != nil {
			lines = append(lines, outline(step.Trial.Steps)...)
		}
	}
	return lines
}

func TestADisguiseHasAnotherCodeAndTheSameSteps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	eachTask(func(_ Level, task Task) {
		version := task.Disguise(random)
		if version.Code() == task.Code() || !slices.Equal(outline(Solve(version)), outline(Solve(task))) {
			t.Errorf("%v is disguised as %v", task, version)
		}
	})
}

// pattern is the same for tasks that differ only in the names of colours, and in the order of places and rows.
func pattern(task Task) string {
	var rows []string
	for _, row := range task.Rows {
		var likeness []string
		for _, other := range task.Rows {
			likeness = append(likeness, fmt.Sprint(frogs.Score(row.Guess, other.Guess), other.Answer))
		}
		slices.Sort(likeness)
		rows = append(rows, fmt.Sprint(row.Answer, likeness))
	}
	slices.Sort(rows)
	return fmt.Sprint(rows)
}

func TestSeedsDifferByMoreThanARenaming(t *testing.T) {
	for level := Medium; level <= Legend; level++ {
		patterns := map[string]bool{}
		for _, task := range tasks()[level] {
			patterns[pattern(task)] = true
		}
		t.Logf("level %d: %d patterns", level, len(patterns))
		if len(patterns) < 95 {
			t.Errorf("level %d has %d patterns in 100 seeds", level, len(patterns))
		}
	}
}

func TestASeedSetsTheSameTaskInEveryRelease(t *testing.T) {
	for level, want := range map[Level]string{
		Easy:   "3x5 233=1,0 121=0,2 132=1,1",
		Medium: "4x6 1266=1,0 6361=0,2 1135=0,1",
		Hard:   "4x6 3154=0,3 4536=2,0 2662=1,0 2353=0,2",
		Expert: "5x7 26411=1,1 46547=0,1 57141=2,0 55362=1,2 34526=1,2",
		Master: "5x7 23227=0,1 74244=2,0 71775=1,1 35523=1,1 56562=2,1",
		Legend: "5x8 76531=1,1 34834=0,3 32763=0,1 13615=2,1 46325=1,1",
	} {
		if got := Generate(level, 2026).String(); got != want {
			t.Errorf("level %d: got %q, want %q", level, got, want)
		}
	}
}

func BenchmarkGenerate(b *testing.B) {
	for level, name := range []string{"easy", "medium", "hard", "expert", "master", "legend"} {
		b.Run(name, func(b *testing.B) {
			var times []time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				Generate(Level(level), seed)
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

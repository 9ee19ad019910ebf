package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"pondbot/commands/store"
)

// BenchmarkGradebook draws the teacher's page, as a room does twice a second while pupils work, and a pupil's own.
func BenchmarkGradebook(b *testing.B) {
	for _, size := range []struct{ pupils, rounds int }{{30, 40}, {100, 400}} {
		teacher, pupil := newRoom(b, unlimited).busyClass(size.pupils, size.rounds)
		for _, reader := range []person{teacher, pupil} {
			reader.Room = true
			reader.Command = "class gradebook"
			b.Run(fmt.Sprintf("%dx%d/%s", size.pupils, size.rounds, reader.Member.Name), func(b *testing.B) {
				for b.Loop() {
					if reply := reader.bot.Handle(b.Context(), reader.Request); reply.Outcome != "answered" {
						b.Fatal(reply.Plain().Text)
					}
				}
			})
		}
	}
}

// busyClass has every pupil go through five tasks of each round. The last is open, and the older ones have copies
// of the first one's results.
func (r *room) busyClass(pupils, rounds int) (teacher, pupil person) {
	teacher = r.teacher()
	teacher.types("class open")
	var list strings.Builder
	for n := range pupils {
		fmt.Fprintf(&list, "%d\tPupil Novák\n", 1000+n)
	}
	teacher.presses(teacher.pastesList(list.String()), "Save the list")
	for round := range rounds {
		card := r.followUp(teacher.types("round start", "game:kuru", "count:5"))
		for n := 0; n < pupils && (round == 0 || round == rounds-1); n++ {
			pupil = r.pupil(fmt.Sprint("pupil", n))
			if round == 0 {
				pupil.joinsAs(fmt.Sprint(1000 + n))
			}
			pupil.givesUp(pupil.presses(card, "Play"))
			for range 4 {
				pupil.givesUp(pupil.presses(pupil.presses(card, "Play"), "Next task"))
			}
		}
		if round < rounds-1 {
			teacher.types("round close")
		}
	}
	err := r.bot.Store().Write(r.t.Context(), func(tx *store.Tx) error {
		tx.Exec(`INSERT INTO results SELECT number, rank, member, team, place, points, solved, done, voided, tries,
			seconds, task, mistakes, state, parts, late, line FROM results JOIN rounds ON closed AND number != round`)
		return nil
	})
	if err != nil {
		r.t.Fatal(err)
	}
	return teacher, pupil
}

package kurucmd

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// arrangement is an answer being put together, in any order of doors.
type arrangement struct {
	// order has 0 for a door with no animal yet.
	order kuru.Order
	// place is the door that the next animal goes on.
	place int
}

// draft is an arrangement as one base-36 digit for the place and one for each door, or empty for a blank one.
type draft string

func (a arrangement) draft() draft {
	var digits []byte
	for _, number := range append([]int{a.place}, a.order...) {
		digits = strconv.AppendInt(digits, int64(number), 36)
	}
	return draft(digits)
}

// read gives a blank arrangement, and false, for anything that draft could not have written.
func (d draft) read(doors int) (arrangement, bool) {
	blank := arrangement{order: make(kuru.Order, doors), place: 1}
	var numbers []int
	for i, digit := range d {
		number, err := strconv.ParseInt(string(digit), 36, 0)
		if err != nil || int(number) > doors || (i > 0 && number > 0 && slices.Contains(numbers[1:], int(number))) {
			return blank, false
		}
		numbers = append(numbers, int(number))
	}
	if len(numbers) != 1+doors || numbers[0] == 0 {
		return blank, d == ""
	}
	return arrangement{order: numbers[1:], place: numbers[0]}, true
}

func (a arrangement) full() bool { return !slices.Contains(a.order, 0) }

// with puts an animal on the current door, swapping if it is on another, and moves on to the next empty door.
func (a arrangement) with(animal int) arrangement {
	a.order = slices.Clone(a.order)
	if from := slices.Index(a.order, animal); from >= 0 {
		a.order[from] = a.order[a.place-1]
	}
	a.order[a.place-1] = animal
	for step := range a.order {
		if i := (a.place + step) % len(a.order); a.order[i] == 0 {
			return arrangement{a.order, i + 1}
		}
	}
	return a
}

func (a arrangement) draw(v view, t teller) chat.Message {
	doors := v.DraftMenu("door", "")
	animals := v.DraftMenu("animal", t.say.Text("kuru.pick_animal", text.Str("door", t.door(a.place))))
	for number := 1; number <= t.Doors; number++ {
		door := v.Item(t.slot(number, t.name(a.order[number-1])), arrangement{a.order, number}.draft())
		door.Selected = number == a.place
		label := t.name(number)
		if at := slices.Index(a.order, number); at >= 0 {
			label += " (" + t.say.Text("kuru.numbered_door", text.Int("number", at+1)) + ")"
		}
		doors.Items, animals.Items = append(doors.Items, door), append(animals.Items, v.Item(label, a.with(number).draft()))
	}
	return chat.Message{
		Text: text.Paragraphs(t.statements(), t.say.Text("kuru.draft", text.Str("order", t.order(a.order)))),
		Rows: []chat.Row{{Menu: doors}, {Menu: animals}, {Buttons: []chat.Button{
			play.DisabledIf(!a.full(), play.Primary(v.Move(t.say.Text("kuru.button_check"), a.draft()))),
			v.Asking(t.say.Text("kuru.button_type"), v.Draft),
			v.Drafting(t.say.Text("kuru.button_clear"), ""),
		}}},
	}
}

// mark says that an order is right, or which statements it breaks.
func (t teller) mark(order kuru.Order) string {
	broken := t.Broken(order)
	if len(broken) == 0 {
		return t.say.Text("kuru.right", text.Str("order", t.order(order)))
	}
	return text.Lines(t.breaks(broken), t.quote(broken[0]))
}

func (t teller) breaks(broken []int) string {
	return t.say.Count("kuru.wrong", int64(len(broken)), text.Str("statements", t.numbers(broken)))
}

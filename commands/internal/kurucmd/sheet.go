package kurucmd

import (
	"slices"
	"strconv"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

// The moves on a sheet.
const (
	doorMove   = "door"
	animalMove = "animal"
	clearMove  = "clear"
	checkMove  = "check"
	typeMove   = "type"
)

// sheet is an answer being put together, in any order of doors.
type sheet struct {
	// order has 0 for a door with no animal yet.
	order kuru.Order
	// place is the door that the next animal goes on.
	place int
}

// String has one base-36 digit for the place and one for each door.
func (s sheet) String() string {
	var digits []byte
	for _, number := range append([]int{s.place}, s.order...) {
		digits = strconv.AppendInt(digits, int64(number), 36)
	}
	return string(digits)
}

// readSheet gives an empty sheet for anything that String did not write.
func readSheet(doors int, written string) sheet {
	empty := sheet{order: make(kuru.Order, doors), place: 1}
	var numbers []int
	for _, digit := range written {
		number, err := strconv.ParseInt(string(digit), 36, 0)
		if err != nil || int(number) > doors {
			return empty
		}
		numbers = append(numbers, int(number))
	}
	if len(numbers) != 1+doors || numbers[0] == 0 {
		return empty
	}
	return sheet{order: numbers[1:], place: numbers[0]}
}

func (s sheet) full() bool { return !slices.Contains(s.order, 0) }

// apply makes a move, and reports whether it hands the order in.
func (s *sheet) apply(c *play.Call, move string) (handedIn bool, err error) {
	picked, _ := strconv.Atoi(c.Value(0))
	valid := 1 <= picked && picked <= len(s.order)
	switch {
	case move == doorMove && valid:
		s.place = picked
	case move == animalMove && valid:
		s.put(picked)
	case move == clearMove:
		*s = readSheet(len(s.order), "")
	case move == checkMove && s.full():
		return true, nil
	case move == typeMove:
		order, err := readOrder(c, len(s.order), c.Value(0))
		if err != nil {
			return false, err
		}
		s.order = order
		return true, nil
	default:
		return false, c.Refuse("general.unknown")
	}
	return false, nil
}

// put swaps if the animal is on another door, and moves on to the next empty door.
func (s *sheet) put(animal int) {
	if from := slices.Index(s.order, animal); from >= 0 {
		s.order[from] = s.order[s.place-1]
	}
	s.order[s.place-1] = animal
	for step := range s.order {
		if i := (s.place + step) % len(s.order); s.order[i] == 0 {
			s.place = i + 1
			return
		}
	}
}

func (s sheet) draw(t teller, control func(move string) string) chat.Message {
	doors := &chat.Menu{ID: control(doorMove)}
	animals := &chat.Menu{ID: control(animalMove), Placeholder: t.say.Text("kuru.pick_animal", text.Str("door", t.door(s.place)))}
	for number := 1; number <= t.Doors; number++ {
		value := strconv.Itoa(number)
		doors.Items = append(doors.Items, chat.Item{Value: value, Label: t.slot(number, t.name(s.order[number-1])), Selected: number == s.place})
		label := t.name(number)
		if at := slices.Index(s.order, number); at >= 0 {
			label += " (" + t.say.Text("kuru.numbered_door", text.Int("number", at+1)) + ")"
		}
		animals.Items = append(animals.Items, chat.Item{Value: value, Label: label})
	}
	return chat.Message{
		Text: text.Paragraphs(t.statements(), t.say.Text("kuru.draft", text.Str("order", t.order(s.order)))),
		Rows: []chat.Row{{Menu: doors}, {Menu: animals}, {Buttons: []chat.Button{
			{ID: control(checkMove), Label: t.say.Text("kuru.button_check"), Style: chat.Primary, Disabled: !s.full()},
			{ID: control(typeMove), Label: t.say.Text("kuru.button_type")},
			{ID: control(clearMove), Label: t.say.Text("kuru.button_clear")},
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

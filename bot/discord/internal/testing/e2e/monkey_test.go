package e2e

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pondbot/bot/discord/internal/testing/loopback"
	"pondbot/bot/discord/internal/testing/player"
	"pondbot/commands"
	"pondbot/commands/chat"
)

var wildTours = flag.Int("wild", 0, "extra tours for the monkey, with extreme and bad values")

// sensible has good values for the text options.
var sensible = map[string][]string{
	"pupil": {"pupil1"}, "mark": {"50", "excused"},
	"title":    {"=Homework *1*"},
	"due":      {"in 3 days", "friday 8pm"},
	"round":    {"1", "nothing"},
	"code":     {"1234", "2 2 1 1"},
	"position": {"2 5 9", "1 400 90000", "1"},
	"seed":     {"pond"},
	"task":     nil,
	"name":     {"Spring"},
	"at":       {"19:00"},
	"games":    {"frogs", "stones cards"},
	"puzzle":   {kuruInput, "3 2 2 1 1 2 2 2 1 2", "2 2 1 1 1 1 2 1", longDeduction(), "6" + strings.Repeat(" 2 0", 6)},
	"deal":     {cardsInput, "A K 2\n2 A K"},
}

func longDeduction() string {
	puzzle := []byte("40 40\n1 1 1\n")
	for door := 2; door <= 40; door++ {
		puzzle = fmt.Appendln(puzzle, 2, door, door-1, door)
	}
	return string(puzzle)
}

var senseless = []string{
	"0", "-1", "1.5", "@everyone `**", "99999999999999999999",
	"🐸\u202e\n\n", strings.Repeat("ř*", 2000), strings.Repeat("1 ", 2000),
}

var (
	// unworded matches a catalogue key, a placeholder that was never filled, or a formatting slip.
	unworded = regexp.MustCompile(`\{[a-z_]+\}|\b[a-z]+\.[a-z]+_[a-z_]+\b|%!|<no value>`)
)

// monkey runs every command and presses every kind of control that it sees,
// so that the loopback checks every kind of message.
type monkey struct {
	*stage
	// planner only names the control that an ID belongs to.
	planner  *commands.Bot
	random   *rand.Rand
	language string
	wild     bool
	visitors int
	who      loopback.Member
	// spent counts interactions since the last arrival.
	spent   int
	pressed map[string]bool
	// unpressed has a way to press each kind of control that has been seen but not pressed.
	unpressed map[string]func()
}

func TestMonkey(t *testing.T) {
	t.Parallel()
	for seed, language := range []string{"en", "cs", "sk"} {
		t.Run(language, func(t *testing.T) {
			s := newStage(t)
			s.binary = plainBinary // it does one thing at a time, and draws hundreds of pictures
			s.start()
			planner, err := commands.Open(commands.Settings{})
			s.check(err)
			defer func() { s.check(planner.Close()) }()
			m := monkey{
				stage: s, planner: planner, random: rand.New(rand.NewPCG(uint64(seed), 0)), language: language,
				pressed: map[string]bool{}, unpressed: map[string]func(){},
			}
			for tour := range 1 + *wildTours {
				m.wild = tour > 0
				m.tour()
			}
			missed := slices.DeleteFunc(commands.Controls(), func(name string) bool { return m.pressed[name] })
			if len(missed) > 0 {
				t.Errorf("teach the monkey a way to the controls %q", missed)
			}
			output := m.bot.Output()
			if strings.Contains(output, "outcome=failed") || strings.Contains(output, "outcome=undelivered") {
				t.Error("an interaction failed")
			}
		})
	}
}

func (m *monkey) tour() {
	m.playDaily() // before /setup has changed its game
	registered, _ := m.discord.Commands()
	for _, command := range registered {
		switch {
		case command.Type == loopback.MessageEntry:
			m.arrive()
			for _, paste := range []string{kuruInput, cardsInput} {
				m.wander(m.discord.MessageMenu(m.who, command.Name, loopback.Paste{Text: paste}), 2)
			}
		case len(command.Options) == 0 || command.Options[0].Type != loopback.Subcommand:
			m.try(command.Name, command, func() {})
		default:
			// A group's first subcommand starts whatever the others act on.
			first := command.Options[0]
			m.try(command.Name+" "+first.Name, first, func() {})
			for _, other := range command.Options[1:] {
				prepare := func() { m.wander(m.run(command.Name+" "+first.Name, first), 1) }
				m.try(command.Name+" "+other.Name, other, prepare)
			}
		}
	}
	m.gather()
	m.crown()
	m.playOut()
	m.teach()
	m.keepMarks()
	m.openMenus()
	m.stopDuel()
	m.changeMind()
	m.walkThrough()
	m.train()
	for len(m.unpressed) > 0 {
		m.unpressed[slices.Min(slices.Collect(maps.Keys(m.unpressed)))]()
	}
}

// gather plays a round with more people than a page of results holds.
func (m *monkey) gather() {
	m.arrive()
	card := m.inSight(m.slash(m.who, "round start", "game:stones", "task:1", "variants:false"))[1]
	for n := range 20 {
		guest := m.who
		guest.ID = strconv.Itoa(100 + n)
		m.moveStone(guest, m.await(m.discord.Use(guest, card, card.Controls()[0])), 1, 0)
	}
	for _, command := range []string{"round close", "standings"} {
		in := m.discord.Slash(m.who, command)
		m.wander(in, 0)
		for _, shown := range m.inSight(m.await(in)) {
			m.pressAll(shown)
		}
	}
}

// changeMind leaves one private puzzle for another, and is asked first.
func (m *monkey) changeMind() {
	m.arrive()
	m.follow(m.slash(m.who, "kuru new"), "kuru-answer", "board-draft")
	m.follow(m.slash(m.who, "kuru new"), "kuru-answer", "confirm-private")
}

// walkThrough gives tasks up, and turns a page of their solutions.
func (m *monkey) walkThrough() {
	m.arrive()
	m.slash(m.who, "frogs deduce", "difficulty:hard")
	m.follow(m.slash(m.who, "game stop"), "board-review", "deduce-walk", "deduce-page")
	m.arrive()
	m.slash(m.who, "stones start", "difficulty:expert")
	m.follow(m.slash(m.who, "game stop"), "board-review", "stones-walk", "stones-page")
}

// train gives a puzzle of stones up, which is the quickest way to a rating, and then solves it.
func (m *monkey) train() {
	m.arrive()
	shown := m.follow(m.slash(m.who, "train"), "train-next")
	for m.kindOf(shown.Controls()[0].ID) == "train-learnt" {
		shown = m.follow(shown, "train-learnt")
	}
	shown = m.follow(shown, "ask-give-up", "give-up", "train-practise")
	for m.kindOf(shown.Controls()[0].ID) != "train-next" {
		from, to := winningMove(player.Notation(shown))
		shown = m.moveStone(m.who, shown, from, to)
	}
	m.follow(shown, "train-games")
	m.follow(m.slash(m.who, "profile"), "train-progress", "train-example")
	m.follow(m.slash(m.who, "standings"), "train-best")
}

// crown ends a season that has a winner, and voids the result that made them one.
func (m *monkey) crown() {
	m.arrive()
	m.slash(m.who, "season start", "name:Autumn")
	card := m.inSight(m.slash(m.who, "round start", "game:stones", "task:1", "variants:false"))[1]
	m.moveStone(m.who, m.await(m.discord.Use(m.who, card, card.Controls()[0])), 1, 0)
	result := m.inSight(m.slash(m.who, "round close"))[1]
	m.pressAll(m.inSight(m.slash(m.who, "season end"))[1])
	m.follow(result, "round-results", "round-ask-void", "round-void")
}

// follow presses a control of each kind in turn, under the reply to the last.
func (m *monkey) follow(shown loopback.Message, kinds ...string) loopback.Message {
	for _, kind := range kinds {
		control := m.controlOfKind(shown, kind)
		var values []string
		if control.Type == loopback.Menu {
			values = []string{control.Items[0].Value}
		}
		shown = m.await(m.discord.Use(m.who, shown, control, values...))
		m.pressed[kind] = true
		m.proofread(shown.Text)
	}
	return shown
}

func (m *monkey) controlOfKind(shown loopback.Message, kind string) loopback.Component {
	controls := shown.Controls()
	i := slices.IndexFunc(controls, func(control loopback.Component) bool { return m.kindOf(control.ID) == kind })
	if i < 0 {
		m.Fatalf("no %s under:\n%s", kind, shown.Text)
	}
	return controls[i]
}

// teach has a class whose one pupil is the teacher, and more rounds than a page of their list holds.
func (m *monkey) teach() {
	m.arrive()
	card := m.slash(m.who, "class open")
	join := m.discord.Use(m.who, card, card.Controls()[0])
	answer, err := player.Await(join)
	m.check(err)
	m.pressed[m.kindOf(answer.Form.ID)] = true
	m.pressAll(m.await(join.SubmitFile(loopback.File{}, "pupil1")))
	for range 7 {
		card = m.inSight(m.slash(m.who, "round start", "game:kuru-program", "difficulty:easy"))[1]
	}
	m.pressAll(m.await(m.discord.Use(m.who, card, card.Controls()[0])))
	m.pressAll(m.slash(m.who, "round list"))
	m.pressAll(m.slash(m.who, "round progress"))
	m.pressAll(m.slash(m.who, "class roster"))
}

// playOut takes a dealt game of stones to its end, which chance seldom does.
func (m *monkey) playOut() {
	m.arrive()
	board := m.slash(m.who, "stones start")
	for {
		// The leftmost stone that can move goes as far as it can.
		position := player.Notation(board)
		to := 0
		for to < len(position) && position[to] == to {
			to++
		}
		if to == len(position) {
			break
		}
		board = m.moveStone(m.who, board, position[to], to)
	}
	m.pressAll(board)
}

// stopDuel has a second member take a frogs challenge, and ends it for the buttons that come after.
func (m *monkey) stopDuel() {
	m.arrive()
	challenge := m.slash(m.who, "frogs duel")
	guest := m.who
	guest.ID = "100"
	m.await(m.discord.Use(guest, challenge, challenge.Controls()[0]))
	m.pressAll(m.slash(m.who, "game stop"))
}

// openMenus starts games of stones with too many stones, and too many squares, for buttons.
func (m *monkey) openMenus() {
	for _, position := range []string{"1 3 5 7 9 11 13 15 17 19 21 23 25 28", "20"} {
		m.arrive()
		m.pressAll(m.slash(m.who, "stones start", "position:"+position))
	}
}

// playDaily gives the day's puzzle up, which leaves a board and a profile to share.
func (m *monkey) playDaily() {
	m.arrive()
	m.follow(m.slash(m.who, "daily"), "ask-give-up", "give-up")
	m.pressAll(m.slash(m.who, "daily"))
	m.pressAll(m.slash(m.who, "profile"))
}

// pressAll presses each control of a message that may be the only one to lead somewhere.
func (m *monkey) pressAll(message loopback.Message) {
	for _, control := range message.Controls() {
		m.notice(message, control)(0)
	}
}

// try runs a command as it is, then with each option, and with each choice of those that have them.
func (m *monkey) try(path string, command loopback.Command, prepare func()) {
	m.arrive()
	prepare()
	m.wander(m.run(path, command), 10)
	m.arrive()
	for _, option := range command.Options {
		values := m.valuesFor(option)
		if option.Choices == nil && len(values) > 0 && (m.wild || option.Type != loopback.StringOption) {
			values = []string{pick(m.random, values)}
		}
		for _, value := range values {
			if m.spent > 40 {
				m.arrive()
			}
			m.wander(m.run(path, command, given(option, value)), 1)
		}
	}
}

// arrive becomes a new member in a new channel, so that no rate limit or earlier game gets in the way.
func (m *monkey) arrive() {
	m.visitors++
	m.spent = 0
	m.who = player.Numbered(m.visitors, strconv.Itoa(1000+m.visitors))
	m.who.Moderator = true
	m.who.Manager = true
	m.who.Nick = strings.Repeat("_", 32)
	m.slash(m.who, "language", "language:"+m.language)
}

// run adds the required options to those given, and in a wild tour some others too.
func (m *monkey) run(path string, command loopback.Command, options ...loopback.Option) *loopback.Interaction {
	for _, option := range command.Options {
		isGiven := len(options) > 0 && options[0].Name == option.Name
		values := m.valuesFor(option)
		if !isGiven && len(values) > 0 && (option.Required || m.wild && m.random.IntN(3) == 0) {
			options = append(options, given(option, pick(m.random, values)))
		}
	}
	return m.discord.Slash(m.who, path, options...)
}

func given(option loopback.Command, value string) loopback.Option {
	file := loopback.File{Name: "in.txt", Data: []byte(value)}
	return loopback.Option{Name: option.Name, Value: value, Member: player2, File: file}
}

func (m *monkey) valuesFor(option loopback.Command) (values []string) {
	for _, choice := range option.Choices {
		values = append(values, choice.Value)
	}
	switch {
	case option.Choices != nil:
		return values
	case option.Type == loopback.BooleanOption:
		return []string{"true", "false"}
	case option.Type == loopback.IntegerOption && m.wild:
		between := *option.Min + m.random.Int64N(*option.Max-*option.Min)
		return []string{fmt.Sprint(*option.Min), fmt.Sprint(*option.Max), fmt.Sprint(between)}
	case option.Type == loopback.IntegerOption:
		return []string{fmt.Sprint(*option.Min), fmt.Sprint(*option.Min + 1)}
	case option.Type != loopback.StringOption:
		return []string{kuruInput, cardsInput}
	case m.wild && m.random.IntN(3) == 0:
		return senseless
	}
	values, known := sensible[option.Name]
	if !known {
		m.Errorf("teach the monkey some values for the option %q", option.Name)
	}
	return values
}

// wander follows an interaction through forms and controls for some steps.
func (m *monkey) wander(in *loopback.Interaction, steps int) {
	answer, err := player.Await(in)
	m.check(err)
	m.spent++
	if answer.Form != nil {
		m.wander(m.fillIn(in, answer.Form), steps)
		return
	}
	var presses []func(steps int)
	for _, message := range m.inSight(answer.Message) {
		m.proofread(message.Text)
		for _, control := range message.Controls() {
			m.proofread(control.Caption())
			presses = append(presses, m.notice(message, control))
		}
	}
	if steps > 0 && len(presses) > 0 {
		pick(m.random, presses)(steps - 1)
	}
}

// fillIn sends a form. An upload that may be left empty sometimes is.
func (m *monkey) fillIn(opener *loopback.Interaction, form *loopback.Form) *loopback.Interaction {
	m.pressed[m.kindOf(form.ID)] = true
	anything := func() string {
		return pick(m.random, []string{"0", "1", "1234", kuruInput, cardsInput, pick(m.random, senseless)})
	}
	var values []string
	for range form.Inputs(loopback.Field) {
		values = append(values, anything())
	}
	var file loopback.File
	if uploads := form.Inputs(loopback.Upload); len(uploads) > 0 && (!uploads[0].Optional() || m.random.IntN(2) == 0) {
		file = loopback.File{Name: "in.txt", Data: []byte(anything())}
	}
	return opener.SubmitFile(file, values...)
}

func (m *monkey) proofread(text string) {
	if slip := unworded.FindString(text); slip != "" {
		m.Errorf("%q in:\n%s", slip, text)
	}
}

// inSight returns the reply and the channel's latest other message, which may be a board or a round's card.
func (m *monkey) inSight(reply loopback.Message) []loopback.Message {
	// The bot logs an interaction once its follow-ups are out.
	m.check(m.bot.Await(func() bool {
		return strings.Count(m.bot.Output(), "msg=interaction ") >= m.discord.Stats().Interactions
	}))
	history := m.discord.History(m.who.Channel)
	if last := history[len(history)-1]; last.ID != reply.ID {
		return []loopback.Message{reply, last}
	}
	return []loopback.Message{reply}
}

func (m *monkey) kindOf(id string) string { return m.planner.Plan(chat.Request{Control: id}).Name }

// notice returns a way to press a control, and keeps it for later if none of its kind has been pressed.
func (m *monkey) notice(message loopback.Message, control loopback.Component) func(steps int) {
	kind := m.kindOf(control.ID)
	who := m.who
	press := func(steps int) {
		m.pressed[kind] = true
		m.who = who
		delete(m.unpressed, kind)
		var values []string
		if control.Type == loopback.Menu {
			values = []string{pick(m.random, control.Items).Value}
		} else if control.Type != loopback.Button {
			values = []string{who.Channel} // which will do for a role's ID too
		}
		m.wander(m.discord.Use(who, message, control, values...), steps)
	}
	if !m.pressed[kind] {
		m.unpressed[kind] = func() { press(6) }
	}
	return press
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

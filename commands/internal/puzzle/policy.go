package puzzle

import (
	"strings"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/show"
	"pondbot/commands/store"
)

// Policy says who may play a board, whether they get help, and where the outcome goes. Its values are stored.
type Policy = store.Policy

// The policies. Each scored one is a Contest.
const (
	Solo     Policy = "solo"
	Together Policy = "together"
	Duel            = store.Duel
	Round    Policy = "round"
	Daily    Policy = "daily"
	Training Policy = "training"
)

// Rules are what a policy means for a board.
type Rules interface {
	Terms() Terms
	// Frame adds what the policy has to say to a board as its puzzle drew it.
	Frame(c *play.Call, b Board, game Framed, drawn chat.Message) chat.Message
}

// Framed is what a policy knows of the game that it frames.
type Framed struct {
	Info
	Status
	Playable Playable
	sided    bool
}

// Contest is a policy under which each member has one attempt, which is kept in the file.
type Contest interface {
	Rules
	// Mark is in the ID of each of its boards, and of no other.
	Mark() string
	// Home is where the attempts are that the caller can reach from here.
	Home(c *play.Call) string
	// Gone explains why the caller has no such board.
	Gone(c *play.Call, boardID string) error
	// MayLook refuses a review that would come too early.
	MayLook(c *play.Call, b Board) error
	// Bar may close a game's solvers to a caller who has no attempt yet.
	// It refuses only because of a row that it finds, as it is not asked again until a write if there was none.
	Bar(c *play.Call, tx *store.Tx, solvers string) error
	// Admit refuses a move or a draft that comes too late. Record then notes a move, just before its board is stored.
	Admit(c *play.Call, tx *store.Tx, b Board) error
	Record(c *play.Call, tx *store.Tx, b *Board)
}

// Lenient is a Contest that leaves the solvers open. An attempt that they could have helped does not count.
type Lenient interface {
	// AtStake reports whether the caller has an attempt that still counts, and that these solvers would help with.
	// As with Bar, only a row that it finds may make it say so.
	AtStake(c *play.Call, tx *store.Tx, solvers string) bool
	// Discount makes such attempts count for nothing.
	Discount(c *play.Call, tx *store.Tx, solvers string)
}

var contests = map[Policy]Contest{}

// AddContest is for the init function of the package that runs a contest, which this one cannot import.
func AddContest(policy Policy, contest Contest) { contests[policy] = contest }

func contestOf(boardID string) (Contest, bool) {
	for _, contest := range contests {
		if strings.Contains(boardID, contest.Mark()) {
			return contest, true
		}
	}
	return nil, false
}

func rulesOf(policy Policy) Rules {
	switch policy {
	case Solo:
		return solo{}
	case Together:
		return together{}
	case Duel:
		return duel{}
	}
	return contests[policy]
}

type solo struct{}

func (solo) Terms() Terms { return Terms{Coached: true} }

func (solo) Frame(_ *play.Call, _ Board, _ Framed, drawn chat.Message) chat.Message { return drawn }

// FrameAttempt puts a line under the heading.
// It adds Give up to a game that is going on, and takes all controls from one that is over.
func FrameAttempt(c *play.Call, b Board, game Framed, drawn chat.Message, status string) chat.Message {
	if b.Stopped {
		drawn = show.Replacing(chat.Heading, drawn, game.Heading(c.Say.Text("game.given_up")))
	}
	if b.Over {
		drawn = show.Replacing(chat.Controls, drawn, nil)
	} else {
		drawn = show.WithButton(drawn, askGiveUpControl.Button(c.Say.Text("game.button_give_up"), b.attemptRef()))
	}
	return show.UnderHeading(drawn, show.Small(status))
}

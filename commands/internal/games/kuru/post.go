package kuru

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/history"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
	"pondbot/engine/session"
)

// post is a puzzle for the whole channel, which everybody answers in private. Its Answer button carries it.
type post struct {
	Recipe recipe `json:"recipe"`
	// Seed is as it was typed.
	Seed     string        `json:"seed,omitempty"`
	Language text.Language `json:"language,omitempty"`
	// Poster is an alias of whoever asked for the puzzle. An earlier release's post has none.
	Poster string `json:"poster,omitempty"`
}

func (r recipe) aliasOf(member chat.Member) string { return play.Alias(member.ID, string(r)) }

// subject carries the poster on to every page of the proof.
func (p post) subject() subject {
	return subject{text.Join("-", generated, p.Poster), string(p.Recipe)}
}

// opener is a member who has opened a post's vault. Openers are kept under the post's message and their own ID.
type opener struct {
	Member chat.Member `json:"member"`
	Post   post        `json:"post"`
	Stamp  int64       `json:"stamp"`
}

const (
	openers = session.Shelf[opener]("kuru-opener")
	// openersJob edits a post.
	openersJob history.JobKind = "edit-kuru"
)

func newPost(c *play.Call, doors int, difficulty kuru.Difficulty) post {
	seed := c.Seed()
	r := newRecipe(doors, difficulty, seed.Number)
	return post{Recipe: r, Seed: seed.Name, Language: c.Say, Poster: r.aliasOf(c.Member)}
}

func (p post) draw(opened []chat.Member) chat.Message {
	const mostNamed, longestName = 10, 24
	say := text.ForLocale(string(p.Language))
	t := tell(say, p.Recipe.puzzle())
	_, difficulty, seed := p.Recipe.parts()
	names, openedBy := play.Names(say, opened, longestName), ""
	if len(names) > 0 {
		openedBy = say.Text("kuru.opened_by", text.Str("names", say.ListSome(names, mostNamed)))
	}
	return info.Message(
		info.Heading(say.Text("kuru.story_title")), show.Text(say.Text("kuru.story")),
		t.showOrder(t.faces(inNumberOrder(t.Doors))), show.Divider(), show.Text(t.clues(unmarked)...), show.Text(openedBy),
		show.Buttons(
			show.Primary(answerControl.Button(say.Text("kuru.button_answer"), p)), info.RulesButton(say),
			copyControl.Button(say.Text("kuru.button_copy"), p.Recipe),
			whyControl.Button(say.Text("kuru.button_solution"), p.subject())),
		show.Small(text.Facts(say.Text(text.Variant("kuru.difficulty_", difficulties[difficulty])),
			say.Text("game.seed", text.Str("seed", text.Verbatim(cmp.Or(p.Seed, strconv.FormatUint(seed, 10))))))),
	)
}

func inNumberOrder(doors int) kuru.Order {
	order := make(kuru.Order, doors)
	for i := range order {
		order[i] = i + 1
	}
	return order
}

// answer gives the caller their open board for a post, or else a new one.
func answer(c *play.Call, p post) (chat.Reply, error) {
	if b, found := runner.Latest(c); found && !b.Over && runner.State(b).Post.Recipe == p.Recipe {
		return runner.Reply(c, b)
	}
	v := vault{Task: task(p.Recipe.puzzle()).String(), Post: p}
	if !c.Origin.Private {
		v.PostID = c.Origin.ID
	}
	v.Post.Language = cmp.Or(p.Language, c.ToChannel)
	return runner.Start(c, v, puzzle.Solo)
}

func (doorsPuzzle) Publish(c *play.Call, tx *session.Tx, v vault) error {
	id := v.PostID + "/" + c.Member.ID
	if _, again := openers.Get(tx, id); again || v.PostID == "" {
		return nil
	}
	const editAfter = 2 * time.Second // so that a class costs a few edits
	c.Later(tx, openersJob, v.PostID, time.Now().Add(editAfter))
	return openers.Put(tx, id, opener{c.Member, v.Post, play.Stamp()}, session.Terms{Until: time.Now().Add(play.IdleLimit), Owner: c.Member.ID})
}

func editPost(c *play.Call, postID string) (string, chat.Message, error) {
	var stored iter.Seq[opener]
	c.Visit(func(tx *session.Tx) { stored = openers.All(tx, postID+"/") })
	all := slices.SortedFunc(stored, func(a, b opener) int { return cmp.Compare(a.Stamp, b.Stamp) })
	if len(all) == 0 {
		return "", chat.Message{}, scheduler.ErrGone
	}
	var members []chat.Member
	for _, o := range all {
		members = append(members, o.Member)
	}
	return postID, all[0].Post.draw(members), nil
}

package kuru

import (
	"cmp"
	"strconv"
	"time"

	"pondbot/commands/chat"
	"pondbot/commands/internal/play"
	"pondbot/commands/internal/puzzle"
	"pondbot/commands/internal/scheduler"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/commands/store"
	"pondbot/engine/kuru"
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

// openersJob edits a post, to name those who have opened its vault.
const openersJob scheduler.Kind = "edit-kuru"

func newPost(c *play.Call, doors int, difficulty kuru.Difficulty) post {
	seed := c.Seed()
	r := newRecipe(doors, difficulty, seed.Number)
	return post{Recipe: r, Seed: seed.Name, Language: c.Say, Poster: r.aliasOf(c.Member)}
}

func (p post) draw(opened []chat.Member) chat.Message {
	const (
		mostNamed   = 10
		longestName = 24
	)
	say := text.ForLocale(string(p.Language))
	t := tell(say, p.Recipe.puzzle())
	_, difficulty, seed := p.Recipe.parts()
	var openedBy string
	if names := play.Names(say, opened, longestName); len(names) > 0 {
		openedBy = say.Text("kuru.opened_by", text.Str("names", say.ListSome(names, mostNamed)))
	}
	seedName := text.Verbatim(cmp.Or(p.Seed, strconv.FormatUint(seed, 10)))
	level := difficulties[difficulty].Name(say)
	return info.Message(
		info.Heading(say.Text("kuru.story_title")),
		show.Text(say.Text("kuru.story")),
		t.showOrder(t.faces(inNumberOrder(t.Doors))),
		show.Divider(),
		t.clueList(),
		show.If(t.Extended(), show.Small(say.Text("kuru.clues_legend"))),
		show.Text(openedBy),
		show.Buttons(
			show.Primary(answerControl.Button(say.Text("game.button_answer"), p)),
			info.RulesButton(say),
			copyControl.Button(say.Text("kuru.button_copy"), p.Recipe),
			whyControl.Button(say.Text("game.button_solution"), p.subject()),
		),
		show.Small(text.Facts(level, say.Text("game.seed", text.Str("seed", seedName)))),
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

func noteOpener(c *play.Call, tx *store.Tx, v vault) {
	const editAfter = 2 * time.Second // so that a class costs a few edits
	if v.PostID == "" {
		return
	}
	store.SetName(tx, c.Scope, c.Member)
	tx.Exec(`INSERT OR IGNORE INTO openers VALUES (NULL, ?, ?, ?, ?, ?)`,
		c.Channel, v.PostID, c.Member.ID, time.Now().Add(play.IdleLimit), store.JSON(v.Post))
	job := scheduler.Job{Channel: c.Channel, Kind: openersJob, Subject: v.PostID}
	scheduler.Add(c, tx, job, time.Now().Add(editAfter))
}

func editPost(c *play.Call, postID string) (string, chat.Message, error) {
	const query = `SELECT openers.member, coalesce(name, ''), post
		FROM openers LEFT JOIN names ON names.member = openers.member AND scope = ?
		WHERE channel = ? AND message = ? ORDER BY number`
	var p post
	var members []chat.Member
	err := c.Records.Read(func(tx *store.Tx) {
		for row := range tx.Query(query, c.Scope, c.Channel, postID).Rows() {
			var member chat.Member
			row.Scan(&member.ID, &member.Name, store.JSON(&p))
			members = append(members, member)
		}
	})
	if err != nil || members == nil {
		return "", chat.Message{}, cmp.Or(err, scheduler.ErrGone)
	}
	return postID, p.draw(members), nil
}

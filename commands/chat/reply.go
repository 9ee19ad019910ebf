package chat

// Reply is the whole answer to a Request.
type Reply struct {
	Placement Placement
	Message
	// Form, when set, is opened in place of any message.
	Form *Form
	// Suggestions, up to 25, are the whole answer to a request that is Completing.
	Suggestions []Item
	// FollowUps are sent after the reply, in order, as new public messages.
	FollowUps []Message
	Outcome   Outcome
	// MemberErased says that all about the caller is gone, so the front end is to forget them too.
	MemberErased bool
	// Report, when set, must be told once how the delivery of each Owed message went.
	// One that failed is posted later, through the Courier.
	Report func(owed string, err error)
}

// Placement says where a reply goes and who sees it.
type Placement int

// The placements.
const (
	Public  Placement = iota // a new message for the channel
	Private                  // a new message for the caller alone
	Replace                  // in place of the request's Origin
)

// Outcome classifies a reply for logs and metrics.
type Outcome string

// The outcomes.
const (
	Answered Outcome = "answered"
	Refused  Outcome = "refused" // the person's mistake
	Limited  Outcome = "limited" // over a cap or a rate
	Failed   Outcome = "failed"  // the bot's fault
)

// Plan is what is known of a reply before its handler runs. A front end needs
// it to ask for more time, which fixes who will see the reply.
type Plan struct {
	// Name comes from the command table and never holds a user's text.
	Name string
	// Placement is where the reply goes unless it is a refusal, which is always Private.
	Placement Placement
	// MayOpenForm rules out asking for more time.
	MayOpenForm bool
}

// Message is what the bot shows.
type Message struct {
	// Blocks are what the message holds, in order.
	Blocks []Block
	Colour Colour

	// Owed names a follow-up or a post that the channel must get exactly once. It is the same at every attempt.
	Owed string
	// Notify is the ID of the one member whom a new message alerts,
	// and NotifyRole of the one role, which its text names.
	Notify, NotifyRole string

	// CardOf is the ID of the round whose card this is.
	CardOf string

	// The rest is for a Room.

	// Subject is what the message is a view of, if the bot can draw that again. Version is that of a board's Entry.
	Subject Subject
	Version string
	// About is the round that a board is in. With no Subject, it is what the message only brings news of.
	About Subject
	// Fleeting marks a board that has a remark, such as a hint, which the next view of it will lack.
	Fleeting bool
	// ToMove is the ID of the player whom a duel waits for.
	ToMove string
	// Stage goes above the blocks.
	Stage *Stage
}

// File is an upload. A picture has Alt text, and may be dropped: the text carries the game.
type File struct {
	Name string
	Data []byte
	Alt  string
}

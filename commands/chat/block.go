package chat

// Block is one part of a message. Its Kind says which fields are set.
type Block struct {
	Kind BlockKind
	// Spans may hold line breaks.
	Spans []Span
	// Spill names the file that the block's text goes into if the message has no room for it.
	Spill string
	Row   Row
	File  File
	Grid  *Grid
	Table *Table
}

// BlockKind says what a block holds.
type BlockKind int

// The kinds of block.
const (
	Lines BlockKind = iota
	Heading
	Large   // the few pieces that matter most
	Small   // small print
	Listing // lines in a fixed-width font
	Divider
	Attached  // a File, which is a picture if it has Alt text
	Controls  // a Row
	Pieces    // a Grid
	Tabulated // a Table
)

// Span is a run of text.
type Span struct {
	Kind SpanKind
	// Text is what a front end shows if it has nothing better.
	Text string
	Bold bool
	// Ref is a Drawn span's piece, a Link's address, a time in Unix seconds,
	// or the ID of the channel, role or member that the span names.
	Ref string
	// Bare is a Drawn span with no emoji at all.
	Bare string
}

// SpanKind says how a span's text is to be taken.
type SpanKind int

// The kinds of span.
const (
	Words    SpanKind = iota // the bot's own
	Verbatim                 // a person's, on one line, which must show as written and do nothing
	Code
	Drawn  // a piece of a game, such as a peg. With no Ref it has no picture of its own
	Slash  // a command, such as "/frogs start"
	Moment // shown as how long until then
	Link
	Date // shown as a day and a time, by the reader's clock
	ChannelName
	RoleName
)

// Icon is a piece on a button.
type Icon struct {
	// Piece names its picture, if it has one.
	Piece string
	// Emoji is one standard emoji, and Text what must be said beside it if that stands in for the picture.
	Emoji, Text string
}

// Piece is the picture behind a Drawn span or an Icon.
type Piece struct {
	Name string
	// Draw returns a PNG of 128 pixels square, the same each time.
	Draw func() []byte
}

// Colour is red, green and blue, as in 0x7cc95f. Zero is none.
type Colour int

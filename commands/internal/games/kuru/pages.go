package kuru

import (
	"slices"

	"pondbot/commands/chat"
	"pondbot/commands/internal/show"
	"pondbot/commands/internal/text"
	"pondbot/engine/kuru"
)

const (
	linesPerPage      = 5
	deductionsPerPage = 3
	mostPages         = 12
)

// proofPage draws the wanted page, or the nearest that there is. A long proof is one page with a file.
func proofPage(t teller, e kuru.Explanation, wanted int) (message chat.Message, page, pages int) {
	all := t.pages(e)
	pages = len(all)
	page = max(0, min(wanted, pages-1))
	var pageNumber string
	if pages > 1 {
		pageNumber = t.say.Text("game.page", text.Int("page", page+1), text.Int("pages", pages))
		e.Steps = e.Steps[:min(len(e.Steps), (page+1)*linesPerPage)] // the doors fill in as the pages turn
	}
	heading := info.Heading(t.claim(e))
	lines := show.OrFile("why.txt", show.Text(all[page]...))
	if e.Deductions != nil && (e.Verdict == kuru.One || page > 0) {
		// These steps quote their statements.
		return info.Message(heading, lines, show.Small(t.say.Text("kuru.notes_legend"), pageNumber)), page, pages
	}
	var reasoning, count show.Part
	if e.Verdict == kuru.Several {
		reasoning = show.OrFile("reasoning.txt", show.Text(t.reasoning(e.Freedom.Count)...))
		digits := chat.File{Name: "count.txt", Data: []byte(e.Freedom.Count.String() + "\n")}
		count = show.If(!short(e.Freedom.Count), show.Files(digits))
	}
	// A graph has the statements in it, but not their numbers.
	drawn := t.proofPicture(e)
	listed := len(t.Statements) <= fewStatements && (e.Verdict != kuru.Several || drawn == nil)
	return info.Message(
		heading, show.If(listed, show.Text(t.numbered()...), show.Divider()),
		reasoning, lines, count, drawn,
		show.Small(t.cast(), pageNumber),
	), page, pages
}

// pages has the lines of each page of a proof.
func (t teller) pages(e kuru.Explanation) [][]string {
	lines := t.proof(e)
	if e.Deductions == nil {
		if len(lines) > mostPages*linesPerPage {
			return [][]string{lines}
		}
		return slices.Collect(slices.Chunk(lines, linesPerPage))
	}
	pages := t.workedPages(e.Deductions)
	if e.Verdict == kuru.One {
		return pages
	}
	return slices.Concat([][]string{lines}, pages)
}

// workedPages puts a few easy steps on a page, and gives a harder one a page to itself.
func (t teller) workedPages(steps []kuru.Deduction) (pages [][]string) {
	hard := func(d kuru.Deduction) bool { return d.Tactic.Difficulty() > kuru.Expert }
	for len(steps) > 0 {
		count := min(deductionsPerPage, len(steps))
		if firstHard := slices.IndexFunc(steps[:count], hard); firstHard >= 0 {
			count = max(firstHard, 1)
		}
		pages = append(pages, t.worked(steps[:count]...))
		steps = steps[count:]
	}
	return pages
}

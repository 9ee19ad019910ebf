package stones

import (
	"cmp"
	"regexp"
)

const (
	stonesWord  = `(?:stones?|kam[íi]nk[yůu]|kamienk(?:y|ov))`
	countWord   = `(?:k|n|count|number of stones|po[čc]et(?: ` + stonesWord + `)?)`
	squaresWord = `(?:` + stonesWord + `|squares|position|pol[íi][čc]ka|poz[íi]c(?:e|ia)|on|at|na)`
)

var (
	// countLabel matches "k = 2" and "2 stones:".
	countLabel = regexp.MustCompile(`(?im)(?:^|[ ,;])` + countWord + ` *[:=] *(\d+)(?:[ ,;:\r]|$)` +
		`|^ *(\d+) +` + stonesWord + `(?: +(?:on|at|na))?(?:[ ,:\r]|$)`)
	// squaresLabel needs two numbers after it, since "Position 3" is a title.
	squaresLabel = regexp.MustCompile(`(?im)^ *(?:` + squaresWord + `[ :=]*)+(\W*\d+[ ,;]+\d)`)
	// czechAnd is the "a" of "2, 5 a 9", which elsewhere is an ace.
	czechAnd = regexp.MustCompile(`(\d) a (\d)`)
)

// cutCount takes a labelled number of stones out of a text.
func cutCount(text string) (rest, count string) {
	match := countLabel.FindStringSubmatch(text)
	if match == nil {
		return text, ""
	}
	at := countLabel.FindStringIndex(text)
	return text[:at[0]] + " " + text[at[1]:], cmp.Or(match[1], match[2])
}

func withoutSquareLabels(text string) string {
	return czechAnd.ReplaceAllString(squaresLabel.ReplaceAllString(text, "$1"), "$1 $2")
}

// withoutLabels is the game's vocabulary.
func withoutLabels(text string) string {
	rest, _ := cutCount(text)
	return withoutSquareLabels(rest)
}

package commands_test

import (
	"testing"

	"pondbot/commands"
)

func typist(t *testing.T) person {
	return newRoom(t, commands.Settings{NoRateLimit: true, Seed: 1}).member("ann")
}

func TestARefusedCodeNamesWhatWasTyped(t *testing.T) {
	ann := typist(t)
	ann.types("frogs watch", "code:red white black blue").refuses("“white”", "1 to 6")
	ann.types("frogs watch", "code:1052", "colours:10").refuses("digit 0")
	ann.types("frogs watch", "code:1052").refuses("digit 0")
	ann.types("frogs watch", "code:1 2 3 7").refuses("no colour 7")
	ann.types("frogs watch", "code:RGBY", "colours:7").refuses("“B” could be blue or brown")
	ann.types("frogs watch", "code:RGBY").says("🔴1🟢4🔵5🟡3")
}

func TestStonesSaysWhichReadingItTook(t *testing.T) {
	ann := typist(t)
	ann.types("stones analyse", "position:HRA.IN 2 5 6").says("`5 6`").omits("first number")
	ann.types("stones analyse", "position:2 5 6").says("`2 5 6`", "first number, 2, as a square")
	ann.types("stones analyse", "position:5 6 # or 9 @everyone").says("`5 6`", "“9 @\u200beveryone”")
	ann.types("stones start", "position:5 6 # or 9").refuses("“9”")
}

func TestCardsSaysWhichNumberItLeftOut(t *testing.T) {
	ann := typist(t)
	ann.types("cards play", "deal:moves: 2\n5 6 7 0\n8 9 5 0").says("6 7\n9 5\n5 8").omits("left it out")
	ann.types("cards play", "deal:stop at 2\n5 6 7 0\n8 9 5 0").says("“2”", "left it out")
}

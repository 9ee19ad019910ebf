package seats

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	mathrand "math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	// codeLetters has nothing that is mistaken from the back of a room, and no vowel to spell a word with.
	codeLetters    = "CDFGHJKMNPRTVWXZ3467"
	joinCodeLength = 6
	// privateCodeLength is that of a pass and of a personal code.
	privateCodeLength = 9
)

func newCode(length int) string {
	var code []byte
	for len(code) < length {
		for _, letter := range []byte(rand.Text()) {
			if strings.IndexByte(codeLetters, letter) >= 0 {
				code = append(code, letter)
			}
		}
	}
	return string(code[:length])
}

// plainCode forgives case, spaces and dashes.
func plainCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, norm.NFKC.String(typed))
}

// newMemberID is a number like Discord's, so that it fits in a button. It is no secret.
func newMemberID() string { return strconv.FormatInt(1e17+mathrand.Int64N(9e17), 10) }

// digest is what is kept of a secret. Comparing digests also tells a stopwatch nothing.
func digest(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

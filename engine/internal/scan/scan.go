// Package scan cleans text, as people really type, paste and save it, and splits it into the items of a list.
package scan

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"pondbot/engine/input"
)

// Scanner walks through a text's words. Copy it to look ahead.
type Scanner struct {
	text         string
	offset, line int
}

// Token is one word.
type Token struct {
	Text string
	Line int
	// Value stops growing at math.MaxInt64, which is past every limit.
	// It is negative for a word that is not a number.
	Value int64
}

const (
	notANumber = -1
	digitGroup = -2 // the 000 of 1,000
)

// New returns a Scanner for clean text that has no title.
func New(text string) Scanner {
	s := Scanner{text: text, line: 1}
	s.skipSeparators()
	return s
}

// Done reports whether no word is left.
func (s *Scanner) Done() bool { return s.offset == len(s.text) }

// Remaining is the number of bytes left.
func (s *Scanner) Remaining() int { return len(s.text) - s.offset }

// Next takes a word. Call it only while not Done.
func (s *Scanner) Next() Token {
	// Nearly every word is a short number, one space or line feed away from the next.
	const shortNumber = 9
	rest := s.text[s.offset:]
	var length int
	var value int64
	for ; length < len(rest) && isDigit(rest[length]); length++ {
		value = value*10 + int64(rest[length]-'0')
	}
	if length > shortNumber || length+1 >= len(rest) || rest[0] == '0' ||
		rest[length] != ' ' && rest[length] != '\n' || !isDigit(rest[length+1]) {
		return s.nextOfAnyKind()
	}
	token := Token{Text: rest[:length], Line: s.line, Value: value}
	if rest[length] == '\n' {
		s.line++
	}
	s.offset += length + 1
	return token
}

func (s *Scanner) nextOfAnyKind() Token {
	start, end := s.offset, s.offset
	var value int64
	for ; end < len(s.text) && isDigit(s.text[end]); end++ {
		if value >= math.MaxInt64/10 {
			value = math.MaxInt64
		} else {
			value = value*10 + int64(s.text[end]-'0')
		}
	}
	if end-start == 3 && s.text[start] == '0' && (value == 0 || s.followsComma(start)) {
		value = digitGroup
	}
	if tail := wordLength(s.text[end:]); tail > 0 {
		end += tail
		value = notANumber
	}
	token := Token{Text: s.text[start:end], Line: s.line, Value: value}
	s.offset = end
	s.skipSeparators()
	return token
}

// WordsOnLine counts the words from here to the end of the line, up to most.
func (s *Scanner) WordsOnLine(most int) int {
	ahead := *s
	count := 0
	for count < most && !ahead.Done() && ahead.line == s.line {
		ahead.Next()
		count++
	}
	return count
}

// followsComma reports whether a number without padding and a comma come right before start.
func (s *Scanner) followsComma(start int) bool {
	before, found := strings.CutSuffix(s.text[:start], ",")
	number := before[len(strings.TrimRight(before, "0123456789")):]
	return found && number != "" && number[0] != '0'
}

func (s *Scanner) skipSeparators() {
	for !s.Done() {
		if isDigit(s.text[s.offset]) {
			return
		}
		rest := s.text[s.offset:]
		r, size := utf8.DecodeRuneInString(rest)
		switch {
		case strings.HasPrefix(rest, "\r\n"):
			s.line++
			size = 2
		case r == '\n' || r == '\r':
			s.line++
		case !isSeparator(r) && !s.atPunctuation(r, size):
			return
		}
		s.offset += size
	}
}

// atPunctuation reports whether a mark separates here, though elsewhere it is a part of a word: 2 - 4, but -4.
func (s *Scanner) atPunctuation(mark rune, size int) bool {
	next, _ := utf8.DecodeRuneInString(s.text[s.offset+size:])
	endsWord := s.offset+size == len(s.text) || unicode.IsSpace(next)
	return mark == '\'' || endsWord && strings.ContainsRune("-/·•", mark) || isFullStop(s.text[s.offset:])
}

// isFullStop reports whether rest is only the mark that ends a sentence.
func isFullStop(rest string) bool {
	return rest != "" && strings.ContainsRune(".!?", rune(rest[0])) && strings.TrimLeftFunc(rest[1:], isSeparator) == ""
}

// wordLength measures a word without the quote or full stop that closes it.
func wordLength(text string) int {
	length := strings.IndexFunc(text, isSeparator)
	if length < 0 {
		length = len(text)
	}
	if length > 0 && isFullStop(text[length-1:]) {
		length--
	}
	return len(strings.TrimRight(text[:length], "'"))
}

func narrowWordLength(text string) int {
	if length := strings.IndexFunc(text, isNarrowSeparator); length >= 0 {
		return length
	}
	return len(text)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isSeparator(r rune) bool {
	switch r {
	case '(', ')', '[', ']', '{', '}', '"', '|':
		return true
	}
	return isNarrowSeparator(r)
}

// isNarrowSeparator leaves out brackets and quotes, which are a part of a title such as "(3) Homework".
func isNarrowSeparator(r rune) bool {
	const dosEndOfFile = '\x1a'
	return r == ',' || r == ';' || r == '`' || r == dosEndOfFile || unicode.IsSpace(r)
}

// Faces are the cards that are written as letters, from the value Jack up.
const (
	Faces = "JQKA"
	Jack  = 11
)

// Face returns 11 to 14 for the cards J, Q, K and A, and otherwise 0.
func Face(word string) int {
	if len(word) == 1 {
		if i := strings.Index(Faces, strings.ToUpper(word)); i >= 0 {
			return Jack + i
		}
	}
	return 0
}

// Err says why the token is not a number, or is nil if it is one.
func (t Token) Err() *input.Error {
	switch t.Value {
	case notANumber:
		return t.Refuse(input.NotANumber, 0)
	case digitGroup:
		return t.Refuse(input.Thousands, 0)
	}
	return nil
}

// Refuse blames the token.
func (t Token) Refuse(cause input.Cause, want int64) *input.Error {
	return &input.Error{Cause: cause, Line: t.Line, Word: shorten(t.Text), Want: want}
}

// shorten makes valid UTF-8, in a copy so that an error does not keep the whole input alive.
func shorten(word string) string {
	const most = 24
	var kept []rune
	for _, r := range word {
		if len(kept) == most {
			return string(kept) + "…"
		}
		kept = append(kept, r)
	}
	return string(kept)
}

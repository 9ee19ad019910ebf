package book

import (
	"io/fs"
	"slices"
	"testing"

	"pondbot/engine/frogs/internal/rules"
)

func TestDamagedBooksAreRefused(t *testing.T) {
	size := rules.Size{Pegs: 3, Colours: 4}
	sound := Encode(size, Open(size))
	if root, err := decode(size, sound); err != nil || root.Total != 206 {
		t.Fatalf("the sound book gave %+v, %v", root, err)
	}
	for name, data := range map[string][]byte{
		"empty":         nil,
		"cut short":     sound[:len(sound)-1],
		"too long":      slices.Concat(sound, []byte{0, 0}),
		"no such guess": slices.Concat([]byte{0, 64}, sound[2:]),
		"never ending":  make([]byte, 100),
	} {
		if _, err := decode(size, data); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestAllBooksFitInOneMegabyte(t *testing.T) {
	names, err := fs.Glob(files, "*/*")
	if err != nil || len(names) == 0 {
		t.Fatalf("found %v, %v", names, err)
	}
	var total int
	for _, name := range names {
		data, _ := files.ReadFile(name)
		total += len(data)
	}
	if total > 1_000_000 {
		t.Errorf("the books take %d bytes", total)
	}
}

func BenchmarkDecode(b *testing.B) {
	for _, size := range []rules.Size{{Pegs: 4, Colours: 6}, {Pegs: 5, Colours: 8}} {
		b.Run(FileName(size), func(b *testing.B) {
			data := Encode(size, Open(size))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := decode(size, data); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

package locale

import "testing"

func TestEverySpellingOfALocaleGivesItsLanguage(t *testing.T) {
	t.Setenv("LANG", "de_DE")
	for _, spelling := range []string{"cs", "cs_CZ", "cs_CZ.UTF-8", "cs-CZ", "cs.UTF-8", "cs@euro"} {
		t.Setenv("LC_ALL", spelling)
		if got := System(); got != "cs" {
			t.Errorf("%s gives %q", spelling, got)
		}
	}
}

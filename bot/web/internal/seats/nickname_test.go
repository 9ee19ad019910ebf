package seats

import "testing"

func TestNamesAreAlikeOnlyIfTheyLookIt(t *testing.T) {
	groups := [][]string{
		{"Teacher", "teacher", "TEACHER", "T\u0435acher", "\u0422eacher", "Teacher\u2800", "\u2800Teacher", "Ｔeacher",
			"\u03a4\u0395\u0391CHER", "𝐓𝐞𝐚𝐜𝐡𝐞𝐫", "Teacher\U0001d159", "Teacher\u00a0", "Teacher\ufe0f"},
		{"Učitel", "UČITEL", "UčiteI", "Učite1", "Uc\u030citel", "Uč\u0456tel", "Uči\u0307tel"},
		{"Tom", "T0m", "Torn", "T\u03bfm", "TOM"},
		{"Jan N", "Jan\u2800N", "jan  n"},
		{"Тарас", "тарас", "ТАРАС"},
		{"Míla"}, {"Mila"}, {"Jana"}, {"Jan"}, {"Teacher 2"}, {"pupil1"}, {"pupil2"}, {"pupil11"}, {"🐸"}, {"🐍"},
	}
	owners := map[string]string{}
	for _, group := range groups {
		key := likeness(group[0])
		if other, taken := owners[key]; taken || key == "" {
			t.Errorf("%q is like %q", group[0], other)
		}
		owners[key] = group[0]
		for _, name := range group[1:] {
			if likeness(name) != key {
				t.Errorf("%+q is not like %q", name, group[0])
			}
		}
	}
}

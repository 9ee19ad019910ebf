package sheet_test

import (
	"testing"

	"pondbot/engine/sheet"
)

func TestOnlyWhatWouldChangeIsGuarded(t *testing.T) {
	for _, plain := range []string{"", "pupil1", "Žák 2", "4B pupil", "20231", "0", "007.py", "marek1", "may", "_pupil", "(pupil)", "#1 pupil", "a-b"} {
		if got := sheet.Text(plain); got != plain {
			t.Errorf("%q became %q", plain, got)
		}
	}
	for _, risky := range []string{
		"=1+1", "+x", "-x", "@x", "'x", "#REF!", "TRUE", "007", "123456789012", "1.10", "1-2", "3/4", "12:30", "1e5", "5%", "$5", "(5)", "1 234",
		"jan1", "March 3", "1-Sep", "2 pm", "2026-01-02T10:00",
	} {
		if got := sheet.Text(risky); got != "'"+risky {
			t.Errorf("%q became %q", risky, got)
		}
	}
	for value, want := range map[string]string{"\t=1": "'=1", "a\r\nb": "a b", "a;=1": "a;'=1"} {
		if got := sheet.Text(value); got != want {
			t.Errorf("%q became %q, want %q", value, got, want)
		}
	}
}

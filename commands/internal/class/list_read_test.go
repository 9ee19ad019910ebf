package class

import (
	"slices"
	"testing"
)

func TestAListIsReadAsSpreadsheetsCopyIt(t *testing.T) {
	want := []listed{{"1001", "Eva Malá"}, {"1002", "Jan Novák"}, {"007", "Petr Černý"}, {"1004", "Ida Bílá"}}
	for form, written := range map[string]string{
		"tabs":          "1001\tEva Malá\n1002\tJan Novák\n007\tPetr Černý\n1004\tIda Bílá",
		"ids last":      "Eva\tMalá\t1001\r\nJan\tNovák\t1002\r\nPetr\tČerný\t'007\r\nIda\tBílá\t1004\r\n\r\n",
		"spaces":        "1001 Eva Malá\n1002  Jan Novák \n007 Petr\u00a0Černý\n\n1004 Ida Bílá",
		"commas":        "1001,\"Eva Malá\"\n1002,Jan Novák\n007,Petr Černý\n1004,Ida Bílá\n,\n",
		"Excel's hint":  "sep=;\n1001;Eva Malá\n1002;Jan Novák\n007;Petr Černý\n1004;Ida Bílá",
		"a new heading": "Kód\tKdo\n1001\tEva Malá\n1002\tJan Novák\n007\tPetr Černý\n1004\tIda Bílá",
		"numbered, 7.B": "1.\t7.B\tEva Malá\t1001\n2.\t7.B\tJan Novák\t1002\n" +
			"3.\t7.B\tPetr Černý\t007\n4.\t7.B\tIda Bílá\t1004",
		"Czech headings": "Jméno;Příjmení;ID\nEva;Malá;1001\nJan;Novák;1002\nPetr;Černý;007\nIda;Bílá;1004",
		"a title": "Class 7B\n\nPrinted;1.9.2026\nID;Name\n" +
			"1001;Eva Malá\n1002;Jan Novák\n007;Petr Černý\n1004;Ida Bílá",
		"from a chat": "```\n1001\tEva Mala\u0301\n1002\tJan Novák\n007\tPetr Černý\n1004\tIda Bílá\n```",
		"Moodle's": "First name,Last name,Email address,ID number,Groups\n" +
			"Eva,Malá,e@example.org,1001,red\nJan,Novák,j@example.org,1002,blue\n" +
			"Petr,Černý,p@example.org,007,red\nIda,Bílá,i@example.org,1004,\n",
	} {
		if got := readList(readTable(written)).pupils(0); !slices.Equal(got, want) {
			t.Errorf("%s: read %v", form, got)
		}
	}
}

func TestAPupilIsNotTakenForAHeading(t *testing.T) {
	for _, written := range []string{"1001\tEva\n1002\tStudent\n1003\tJan", "Eva\nStudent\nJan"} {
		if got := readList(readTable(written)).pupils(0); len(got) != 3 {
			t.Errorf("%q: read %v", written, got)
		}
	}
}

func TestAListOfNamesAloneKnowsPupilsByThem(t *testing.T) {
	want := []listed{{id: "Eva Malá"}, {id: "Jan Novák"}}
	for _, written := range []string{"Eva Malá\nJan Novák", "Name\nEva Malá\nJan Novák", "Eva\tMalá\nJan\tNovák"} {
		if got := readList(readTable(written)).pupils(0); !slices.Equal(got, want) {
			t.Errorf("%q: read %v", written, got)
		}
	}
}

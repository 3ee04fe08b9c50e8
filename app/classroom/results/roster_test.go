package results

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/digitlab/digitlab/app/classroom/handin"
	"github.com/digitlab/digitlab/app/say"
)

var rosterFiles = map[string]string{
	"김민준\nKim Ha\n":                             "김민준|Kim Ha",
	"김민준, Kim Ha":                               "김민준|Kim Ha",
	"\r 김민준\u00a0\r\rKim  Ha":                   "김민준|Kim Ha",
	"7\t김민준":                                    "7 김민준",
	"7,김민준,a@example.org\n8,\"Kim, Ha\",\n,,\n": "7 김민준|8 Kim Ha",
	"2학년 3반 명렬표;;\n\n반;번호;성명;비고\r\n3;7;김민준;반장\r\n3;8;Kim Ha\r\n반;번호;성명;비고\r\n": "7 김민준|8 Kim Ha",
	"No.\tLast name\tFirst name\tEmail\n7\tNo\tMinjun\ta@example.org\n":        "7 No Minjun",
	"No,Minjun\nKim,Ha": "No Minjun|Kim Ha",
	"sep=,\nClass list\n7.0,김민준\n1.2E+01,Kim Ha": "7 김민준|12 Kim Ha",
	"Class list,\n,김민준\n7,Kim Ha":                "김민준|7 Kim Ha",
	"Class list\nn/a,김민준\n7,Kim Ha\n-,Na Bo":     "김민준|7 Kim Ha|Na Bo",
	"김민준\t#N/A\nKim Ha\t7":                       "김민준|Kim Ha 7",
	"번호,이름\n없음,김민준":                              "김민준",
	"Kim Ha,absent\nNa Bo,-":                     "Kim Ha absent|Na Bo",
	",Class list\n,7,Kim Ha":                     "7 Kim Ha",
	"Name\n":                                     "",
}

func TestRostersAsPeopleSaveThem(t *testing.T) {
	for file, want := range rosterFiles {
		roster, fault := ParseRoster(file)
		if got := strings.Join(roster, "|"); !fault.IsZero() || got != want {
			t.Errorf("%q gives %q, %v", file, got, fault)
		}
		if again, _ := ParseRoster(roster.String()); !slices.Equal(again, roster) {
			t.Errorf("%q, opened for editing, becomes %q", roster, again)
		}
	}
	for file, want := range map[string]say.Text{"\xb1\xe8\xb9\xce\xc1\xd8": notUTF8, "PK\x03\x04\x14\x00": notUTF8, strings.Repeat("Kim\n", maxRoster+1): rosterTooBig} {
		if _, fault := ParseRoster(file); fault != want {
			t.Errorf("%.20q gives %v", file, fault)
		}
	}
}

func TestAttendanceSaysOnlyWhatTheNamesShow(t *testing.T) {
	roster := Roster{"3 김민준", "17 김민준", "9 Ada Lovelace"}
	for names, want := range map[string]string{
		"03|lovelace ada": `missing ["17 김민준"], unsure [], unlisted []`,
		"김민준|Tiger":       `missing ["9 Ada Lovelace"], unsure ["3 김민준" "17 김민준"], unlisted ["Tiger"]`,
		"김민준|김민준|9번":      `missing [], unsure [], unlisted []`,
		"3 김민준|김 민준|9 Bo": `missing ["9 Ada Lovelace"], unsure ["17 김민준"], unlisted ["9 Bo"]`,
	} {
		var handIns []handin.HandIn
		for i, name := range strings.Split(names, "|") {
			handIns = append(handIns, handIn(fmt.Sprint(i), name, 1, 1))
		}
		table := with(handIns...).Tables()[0]
		a, unlisted := table.Attendance(roster), []string{}
		for _, s := range table.Students {
			if a.Unlisted[s.ID] {
				unlisted = append(unlisted, s.Work().Name)
			}
		}
		if got := fmt.Sprintf("missing %q, unsure %q, unlisted %q", []string(a.Missing), []string(a.Unsure), unlisted); got != want {
			t.Errorf("%s: %s", names, got)
		}
	}
}

func FuzzRoster(f *testing.F) {
	for file := range rosterFiles {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		roster, _ := ParseRoster(file)
		if again, _ := rosterFormat.Read(1, rosterFormat.Write(roster)); roster != nil && !slices.Equal(again, roster) {
			t.Errorf("%q is stored as %q", roster, again)
		}
	})
}

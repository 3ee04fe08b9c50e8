package code

import (
	"testing"

	"github.com/digitlab/digitlab/app/store"
)

func TestAPassIsStoredAsTheManualSays(t *testing.T) {
	stored := store.Memory{}
	store.Use(stored)
	passOf(store.Root, "decode").Put("cpp")
	if got := stored["digitlab.programs.decode.passed"]; got != "1.cpp" {
		t.Errorf("it is stored as %q", got)
	}
	if !Solved(store.Root, "decode") || Solved(store.Root, "bomb") || Solved(store.Scratch(), "decode") {
		t.Error("a pass counts for the wrong task, or in the wrong folder")
	}
}

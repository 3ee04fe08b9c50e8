package browser

import "testing"

func TestStretch(t *testing.T) {
	got := stretch("M1 2 3.5,4h-1-2V1l6-6Z", 2, 10)
	if want := "M2.0 20.0 7.0 40.0 h-2.0 -4.0 V10.0 l12.0 -60.0 Z"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

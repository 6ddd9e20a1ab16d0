package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestProgress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var terminal, pipe strings.Builder
		shown, piped := newProgress(nil), newProgress(&pipe)
		shown.terminal = &terminal
		for done, wait := range []time.Duration{0, progressDelay, progressInterval / 2, progressInterval / 2} {
			time.Sleep(wait)
			shown.update(done+1, 4)
			piped.update(done+1, 4)
		}
		shown.erase()
		piped.erase()
		want := "\rgenerating: 2 of 4 files (50%)\rgenerating: 4 of 4 files (100%)\r" + strings.Repeat(" ", 31) + "\r"
		if terminal.String() != want || pipe.Len() > 0 {
			t.Errorf("the terminal got %q and the pipe %q", &terminal, &pipe)
		}
	})
}

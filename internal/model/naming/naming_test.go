package naming

import (
	"slices"
	"testing"
)

func TestClaimTakesTheNextFreeName(t *testing.T) {
	scope := NewFoldedScope("doc", "DOC_2")
	got := []string{scope.Claim("Doc"), scope.Claim("doc"), scope.Claim("init")}
	if want := []string{"Doc_", "doc_3", "init"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

package verbatim

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/sdkloom/sdkloom/gen"
)

var source = fstest.MapFS{
	"_source/a.go":      {Data: []byte("package p // one, two, one\n")},
	"_source/a_test.go": {Data: []byte("package p\n")},
}

func TestEditsLeaveEachOtherAlone(t *testing.T) {
	got, err := Append([]byte("> "), source, "a.go", Edit{"one", "two"}, Edit{"two", "three"})
	if want := "> package p // two, three, two\n"; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestAnEditThatFindsNothingFails(t *testing.T) {
	if _, err := Append(nil, source, "a.go", Edit{"four", "five"}); err == nil || !strings.Contains(err.Error(), `a.go lacks "four"`) {
		t.Errorf("got %v", err)
	}
}

func TestAPackageIsMarkedAndLeavesItsTestsBehind(t *testing.T) {
	files := GoPackage("out", source)
	if len(files) != 1 || files[0].Path != "out/a.go" {
		t.Fatalf("got %v", files)
	}
	got, err := files[0].Render(nil)
	if want := "// " + gen.Header + "\n\npackage p // one, two, one\n"; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

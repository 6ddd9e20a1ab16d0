package document

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// agreeWithTheStandardLibrary fails unless both refuse text, or both read the same value from it.
func agreeWithTheStandardLibrary(t interface{ Fatal(...any) }, text string) {
	var report Report
	root := Parse("f.json", []byte(text), &report)
	if strings.Contains(problems(&report), "limit of") || !utf8.ValidString(text) || strings.HasPrefix(text, "\ufeff") {
		return
	}
	if root.Exists() != json.Valid([]byte(text)) {
		t.Fatal("accepted: ", root.Exists(), "; ", problems(&report))
	}
	var want any
	if len(report.Problems) == 0 && json.Unmarshal([]byte(text), &want) == nil {
		if diff := cmp.Diff(want, decode(t, toJSON(t, root))); diff != "" {
			t.Fatal(diff)
		}
	}
}

const sampleJSON = "{\"a\": [1, -0.5e+3, true, false, null, {}, []],\r\n          \"b\\u00e9\":\t\"naïve \\\"text\\\" \\\\ \\ud83d\\ude00 #!]\"}"

func TestEverySingleEditAgreesWithTheStandardLibrary(t *testing.T) {
	for i := range len(sampleJSON) {
		agreeWithTheStandardLibrary(t, sampleJSON[:i])
		agreeWithTheStandardLibrary(t, sampleJSON[:i]+sampleJSON[i+1:])
		for c := range rune(utf8.RuneSelf) {
			agreeWithTheStandardLibrary(t, sampleJSON[:i]+string(c)+sampleJSON[i:])
			agreeWithTheStandardLibrary(t, sampleJSON[:i]+string(c)+sampleJSON[i+1:])
		}
	}
}

func TestStringsAgreeWithTheStandardLibrary(t *testing.T) {
	piece := rapid.SampledFrom([]string{
		`a`, `é`, `😀`, `¢`, `ܐ`, `\n`, `\t`, `\b`, `\f`, `\r`, `\\`, `\"`, `\/`, `\u0000`, `\u003C`, `\ud83d`, `\ude00`, `u`, ` `, `#`, `]`,
	})
	rapid.Check(t, func(t *rapid.T) {
		agreeWithTheStandardLibrary(t, `"`+strings.Join(rapid.SliceOf(piece).Draw(t, "pieces"), "")+`"`)
	})
}

func FuzzJSON(f *testing.F) {
	f.Add(sampleJSON)
	f.Fuzz(func(t *testing.T, text string) { agreeWithTheStandardLibrary(t, text) })
}

package model

import (
	"os"
	"strings"
	"testing"
)

func TestParseRuntime(t *testing.T) {
	for text, want := range map[string]Runtime{
		"": "", "3.142.0": "3.142.0", "v3.256.1": "3.256.1", "3.200": "3.200.0", "3.1000.0+dev": "3.1000.0",
		"v3.200.1-0.20251001000000-abcdef123456": "3.200.1-0.20251001000000-abcdef123456",
	} {
		if got, err := ParseRuntime(text); got != want || err != nil {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
	for _, text := range []string{"3.141.9", "3", "3.142.0-alpha", "2.999.0", "4.0.0", "latest", "^3.200.0", "3.200.0.1", "v"} {
		if got, err := ParseRuntime(text); err == nil {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestFeatureComesWithItsVersion(t *testing.T) {
	for runtime, want := range map[Runtime]bool{"": true, "3.274.0": true, "3.1000.0": true, "3.273.9": false, "3.274.0-alpha.1": false} {
		if got := (Target{Go, runtime}).Has(Exists); got != want {
			t.Errorf("%q has it: %v", runtime, got)
		}
	}
	if !(Target{TypeScript, OldestRuntime}).Has(DeepCollections) {
		t.Error("a language without a version lacks the feature")
	}
}

func TestManualHasTheTable(t *testing.T) {
	manual, err := os.ReadFile("../../docs/runtime.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, feature := range []*Feature{Exists, Parameterization, Extension, Stash, DeepCollections, OptionalInsideInput, OutputUnions} {
		row := "| " + feature.Since(Go) + " | " + feature.Since(TypeScript) + " | " + feature.Since(Python) + " |"
		if !strings.Contains(string(manual), row) {
			t.Errorf("%s: no row has %s", feature.Name, row)
		}
	}
}

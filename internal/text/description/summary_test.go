package description

import "testing"

func TestSummary(t *testing.T) {
	const script = "Run:\n\n```sh\n# as root\nmake\n```\n\nThen wait."
	const nested = "Write:\n\n````md\n```\n# Title\n```\n````"
	for name, c := range map[string]struct{ text, want string }{
		"no heading":            {"One.\n\nTwo.\n", "One.\n\nTwo."},
		"heading":               {"One.\n\n## Import\n\nTwo.", "One."},
		"heading first":         {"# Title\nOne.", ""},
		"indented heading":      {"One.\n\n ## Import\n\nTwo.", "One."},
		"hash without a space":  {"One.\n#2 is next.", "One.\n#2 is next."},
		"comment in a fence":    {script + "\n\n## Import", script},
		"fence in a fence":      {nested + "\n\n## Import", nested},
		"comment in plain code": {"Run:\n\n    # as root\n    make", "Run:\n\n    # as root\n    make"},
		"programs":              {"One.\n\n" + chooser("go", "typescript"), "One."},
	} {
		if got := Summary(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

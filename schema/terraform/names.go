package terraform

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sdkloom/sdkloom/internal/document"
)

// pascal turns "job_queue" into "JobQueue".
func pascal(name string) string {
	var b strings.Builder
	start := true
	for _, r := range name {
		switch {
		case r >= utf8.RuneSelf || !unicode.IsLetter(r) && !unicode.IsDigit(r):
			start = true
		case start:
			b.WriteRune(unicode.ToUpper(r))
			start = false
		default:
			b.WriteRune(r)
		}
	}
	return b.String()
}

func lowerFirst(name string) string {
	if name == "" {
		return ""
	}
	return strings.ToLower(name[:1]) + name[1:]
}

func upperFirst(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func startsWithLetter(name string) bool { return name != "" && name[0] > '9' }

// camel turns "job_queue" into "jobQueue", and "3des" into "x3des".
func camel(name string) string {
	if name = pascal(name); !startsWithLetter(name) {
		return "x" + name
	}
	return lowerFirst(name)
}

// numbered returns name, or name with the first number after it that makes it free.
func numbered(name string, taken func(string) bool) string {
	result := name
	for n := 2; taken(result); n++ {
		result = name + strconv.Itoa(n)
	}
	return result
}

// namer gives every entity, property and type its Pulumi name.
type namer struct {
	*provider
	report *document.Report
	// typeOwners leads from each type name that is taken, qualified, to the path that has it.
	typeOwners map[string]string
	// reserved holds the qualified type names that the overrides give.
	reserved map[string]bool
}

func assignNames(p *provider, modules []*moduleRule, report *document.Report) {
	n := &namer{provider: p, report: report, typeOwners: map[string]string{"provider": "the provider"}, reserved: map[string]bool{}}
	p.config.module, p.config.pulumiName = "index", "Provider"
	for _, e := range p.entities {
		n.place(e, modules)
	}
	n.separateEntities()
	all := append([]*entity{p.config}, p.entities...)
	for _, e := range all {
		n.reserveTypeNames(e, e.body, map[*object]bool{})
	}
	for _, e := range all {
		n.nameTree(e)
	}
}

// place picks the module and the name of a resource or data source.
func (n *namer) place(e *entity, modules []*moduleRule) {
	noun, found := strings.CutPrefix(e.name, strings.ReplaceAll(n.name, "-", "_")+"_")
	if _, rest, cut := strings.Cut(e.name, "_"); !found && cut {
		noun = rest // as google-beta's "google_", where the prefix is not the provider's name
	}
	e.module = "index"
	longest := ""
	for _, m := range modules {
		if strings.HasPrefix(e.name, m.prefix) {
			m.matched = true
			if len(m.prefix) >= len(longest) {
				longest, e.module = m.prefix, m.module
			}
		}
	}
	if strings.HasSuffix(longest, "_") && len(longest) < len(e.name) {
		noun = e.name[len(longest):]
	}
	if e.override.has("module") {
		e.module = e.override.text("module")
	}

	e.pulumiName = pascal(noun)
	switch {
	case e.override.has("name"):
		e.pulumiName = e.override.text("name")
	case e.kind == kindDataSource:
		e.pulumiName = "get" + e.pulumiName
	case !startsWithLetter(e.pulumiName):
		e.pulumiName = pascal(n.name) + e.pulumiName
	}
}

// qualified is the key under which two names clash.
func qualified(module, name string) string {
	if module == "index" {
		return strings.ToLower(name)
	}
	return strings.ToLower(module + "/" + name)
}

// separateEntities renames what takes a reserved name, the name of a module, or another's name.
func (n *namer) separateEntities() {
	reserved := map[string]bool{"provider": true}
	for _, e := range n.entities {
		for module := e.module; module != "index" && module != ""; module = module[:max(strings.LastIndexByte(module, '/'), 0)] {
			reserved[strings.ToLower(module)] = true
		}
	}
	taken := map[string]bool{}
	var losers []*entity
	for _, given := range []bool{true, false} {
		for _, e := range n.entities {
			if (e.override.has("name")) != given {
				continue
			}
			if key := qualified(e.module, e.pulumiName); taken[key] || reserved[key] {
				losers = append(losers, e)
			} else {
				taken[key] = true
			}
		}
	}
	for _, e := range losers {
		wanted := e.pulumiName
		if reserved[qualified(e.module, wanted)] && e.kind == kindResource {
			e.pulumiName = pascal(n.name) + wanted
		}
		e.pulumiName = numbered(e.pulumiName, func(name string) bool {
			return taken[qualified(e.module, name)] || reserved[qualified(e.module, name)]
		})
		taken[qualified(e.module, e.pulumiName)] = true
		n.report.Warnf(e.pos, "%s is %s, as the name %s is taken; a \"name\" in the overrides picks another", e.path(), e.pulumiName, wanted)
	}
}

// path is how the overrides and messages refer to e.
func (e *entity) path() string {
	switch e.kind {
	case kindProvider:
		return "provider"
	case kindDataSource:
		return "data." + e.name
	}
	return e.name
}

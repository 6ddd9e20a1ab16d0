package source

import (
	"fmt"
	"slices"

	"github.com/sdkloom/sdkloom/internal/guard"
	"github.com/sdkloom/sdkloom/schema"
)

// sections leads from the keys of a schema's "language" to the languages that they ask for.
var sections = map[string]string{
	"nodejs": guard.TypeScript, "python": guard.Python, "csharp": guard.DotNet, "dotnet": guard.DotNet, "java": guard.Java,
}

// DefaultLanguages returns Go, and each language that the schema has a section for.
func DefaultLanguages(pkg *schema.Package) []string {
	languages := []string{guard.Go}
	for _, key := range pkg.Languages {
		if language, ok := sections[key]; ok {
			languages = append(languages, language)
		}
	}
	return guard.InOrder(languages)
}

// wantedLanguages returns the languages that the user chose, or else those of any of the inputs.
func (r Reader) wantedLanguages(inputs ...*input) ([]string, error) {
	for _, in := range inputs {
		if in.isGoSource() && r.Languages != nil && !slices.Contains(r.Languages, guard.Go) {
			return nil, fmt.Errorf("%s is read as Go source; for %s, give a schema or a record", in.name, guard.NameLanguages(r.Languages))
		}
	}
	if r.Languages != nil {
		return guard.InOrder(r.Languages), nil
	}
	if slices.ContainsFunc(inputs, (*input).isGoSource) {
		return []string{guard.Go}, nil
	}
	var wanted []string
	for _, in := range inputs {
		wanted = append(wanted, in.languages...)
	}
	hasSchema := slices.ContainsFunc(inputs, func(in *input) bool { return in.kind == schemaInput })
	return slices.DeleteFunc(guard.InOrder(wanted), func(language string) bool {
		// A newer gen may have recorded a language that this one does not know.
		isUnknown := hasSchema && r.Flavors[language] == nil
		if isUnknown {
			r.warnf("this gen cannot list a schema in %s, so no break there is found", language)
		}
		return isUnknown
	}), nil
}

func (in *input) isGoSource() bool { return in.kind == folderInput || in.kind == moduleInput }

// speaksFor returns those of the wanted languages that an input can be listed in.
func (in *input) speaksFor(wanted []string) []string {
	if in.kind == schemaInput {
		return wanted
	}
	return slices.DeleteFunc(slices.Clone(wanted), func(language string) bool { return !slices.Contains(in.languages, language) })
}

// ownLanguage returns one language that an input can be listed in, a wanted one if it can.
func (in *input) ownLanguage(wanted []string) []string {
	return slices.Concat(in.speaksFor(wanted), in.languages)[:1]
}

// warnOfMissing says which of the wanted languages an input has no API in.
func (r Reader) warnOfMissing(in *input, wanted []string) {
	switch missing := guard.Without(wanted, in.speaksFor(wanted)); {
	case len(missing) == 0:
	case in.isGoSource():
		r.warnf("%s is Go source, so it cannot speak for %s", in.name, guard.NameLanguages(missing))
	default:
		r.warnf("%s", guard.CannotSpeakFor(in.name, missing))
	}
}

// releasedLanguages returns those of the release that a schema goes on from. They stay guarded
// although the schema may have lost their sections, which can itself rename a package.
func (r Reader) releasedLanguages(pkg *schema.Package) ([]string, error) {
	if r.Records == nil || r.purpose != reading {
		return nil, nil
	}
	version, err := resolve(r.Records, pkg, r.Settings.ImportPath)
	if err != nil {
		return nil, err
	}
	if latest := r.Records.Highest(version.Reaches); latest != "" {
		return r.Records.Languages(latest)
	}
	return nil, nil
}

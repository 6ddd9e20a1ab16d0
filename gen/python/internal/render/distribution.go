package render

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/python/internal/plan"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
)

func distributionFiles(s *plan.SDK) []gen.File {
	seed := func(name, content string) gen.File {
		file := gen.Text(name, content)
		file.Seed = true
		return file
	}
	project := templated(s, "setup.py", "setup.tmpl", func(*source) any { return projectView(s, s.Package.License) })
	if s.Package.Python.PyProject {
		project = templated(s, "pyproject.toml", "pyproject.tmpl", func(*source) any { return projectView(s, licenseExpression(s.Package.License)) })
	}
	return []gen.File{
		project,
		// Providers' builds copy their own README over this one.
		seed("README.md", readme(s)),
		// A module may be named build or dist.
		seed(".gitignore", "__pycache__/\n.mypy_cache/\n/build/\n/dist/\n/*.egg-info/\n"),
		seed(".gitattributes", "* linguist-generated\n"),
		gen.Text(path.Join(s.Root.Dir, "README.md"), readme(s)),
		gen.Text(path.Join(s.Root.Dir, "py.typed"), ""),
		{Path: path.Join(s.Root.Dir, "pulumi-plugin.json"), Render: func(dst []byte) ([]byte, error) {
			text, err := json.MarshalIndent(s.Plugin, "", "  ")
			return append(append(dst, text...), '\n'), err
		}},
	}
}

func readme(s *plan.SDK) string {
	text := s.Package.Python.Readme
	if text == "" {
		text = strings.TrimSpace(markdown(s.Package.Description) + "\n\n" + s.Package.Attribution)
	}
	return strings.TrimSuffix(cmp.Or(text, "The Python SDK of the Pulumi package "+s.Package.Name+"."), "\n") + "\n"
}

// project holds literals that are the same in TOML and in Python. An empty one is left out.
type project struct {
	Top, Name, Version, Description, Keywords     string
	License, Homepage, Repository, PythonRequires string
	Requirements                                  []string
}

func projectView(s *plan.SDK, license string) *project {
	pkg := s.Package
	summary, _, _ := strings.Cut(markdown(pkg.Description), "\n")
	view := &project{
		Top: s.Root.Name, Name: oneLine(s.DistributionName()), Version: oneLine(s.Version()), Description: oneLine(summary),
		License: oneLine(license), Homepage: oneLine(pkg.Homepage), Repository: oneLine(pkg.Repository),
		PythonRequires: oneLine(cmp.Or(pkg.Python.PythonRequires, ">=3.9")),
	}
	var keywords []string
	for _, keyword := range pkg.Keywords {
		keywords = append(keywords, cmp.Or(oneLine(keyword), `""`))
	}
	view.Keywords = strings.Join(keywords, ", ")
	for _, requirement := range s.Requirements() {
		view.Requirements = append(view.Requirements, oneLine(requirement))
	}
	return view
}

// oneLine returns a literal for a package's metadata, where a control character would start another field, or "" for no text.
func oneLine(text string) string {
	if text = strings.Join(strings.FieldsFunc(text, unicode.IsControl), " "); text == "" {
		return ""
	}
	return pysyntax.String(text)
}

// commonLicenses are the SPDX identifiers that are known here.
var commonLicenses = strings.Fields(`0BSD AGPL-3.0 AGPL-3.0-only AGPL-3.0-or-later Apache-2.0 Artistic-2.0 BSD-2-Clause BSD-3-Clause
	BSL-1.0 BUSL-1.1 CC-BY-4.0 CC0-1.0 Elastic-2.0 EPL-1.0 EPL-2.0 EUPL-1.2 GPL-2.0 GPL-2.0-only GPL-2.0-or-later GPL-3.0 GPL-3.0-only
	GPL-3.0-or-later ISC LGPL-2.1 LGPL-2.1-only LGPL-2.1-or-later LGPL-3.0 LGPL-3.0-only LGPL-3.0-or-later MIT MIT-0 MPL-1.1 MPL-2.0
	PostgreSQL SSPL-1.0 Unlicense UPL-1.0 Zlib`)

// licenseExpression returns an SPDX expression, without which pyproject.toml does not build.
// What is not known to be one becomes a reference to a licence of the author's own.
func licenseExpression(license string) string {
	words := strings.Fields(license)
	isExpression := len(words)%2 == 1
	for i, word := range words {
		if i%2 == 1 {
			isExpression = isExpression && (word == "OR" || word == "AND")
		} else {
			isExpression = isExpression && slices.ContainsFunc(commonLicenses, func(id string) bool { return strings.EqualFold(id, word) })
		}
	}
	if isExpression {
		return license
	}
	words = strings.FieldsFunc(strings.TrimPrefix(license, "LicenseRef-"), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.'
	})
	if len(words) == 0 {
		return ""
	}
	return "LicenseRef-" + strings.Join(words, "-")
}

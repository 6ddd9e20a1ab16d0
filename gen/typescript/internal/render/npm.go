package render

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/gen/typescript/internal/plan"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/description"
	"github.com/sdkloom/sdkloom/internal/text/tssyntax"
)

// The ranges that a package asks for unless its schema says otherwise.
const (
	nodeTypesRange  = "^20"
	typescriptRange = "^4.7.0"
)

// versionPlaceholder is what a provider's build replaces in package.json.
const versionPlaceholder = "${VERSION}"

type packageJSON struct {
	Name             string            `json:"name"`
	Version          string            `json:"version"`
	Description      string            `json:"description,omitempty"`
	Keywords         []string          `json:"keywords,omitempty"`
	Homepage         string            `json:"homepage,omitempty"`
	Repository       string            `json:"repository,omitempty"`
	License          string            `json:"license,omitempty"`
	Scripts          map[string]string `json:"scripts"`
	Dependencies     map[string]string `json:"dependencies,omitempty"`
	DevDependencies  map[string]string `json:"devDependencies,omitempty"`
	PeerDependencies map[string]string `json:"peerDependencies,omitempty"`
	Resolutions      map[string]string `json:"resolutions,omitempty"`
	Pulumi           model.Plugin      `json:"pulumi"`
}

// PackageFiles returns the files that make an npm package of the sources.
func PackageFiles(s *plan.Plan, sources []gen.File) []gen.File {
	seed := func(path, content string) gen.File {
		file := gen.Text(path, content)
		file.Seed = true
		return file
	}
	compiled := compiledFiles(s, sources)
	return []gen.File{
		{Path: "package.json", Render: func(dst []byte) ([]byte, error) { return renderPackageJSON(s, dst) }},
		{Path: "tsconfig.json", Render: func(dst []byte) ([]byte, error) { return templateSet.Append(dst, "tsconfig.tmpl", compiled) }},
		gen.Text("README.md", readme(s)),
		seed(".gitignore", "node_modules/\nbin/\n"),
		seed(".gitattributes", "* linguist-generated\n"),
	}
}

// compiledFiles returns the members of the list "files" in tsconfig.json.
func compiledFiles(s *plan.Plan, sources []gen.File) string {
	names := slices.Clone(s.Package.NodeJS.ExtraTypeScriptFiles)
	for _, file := range sources {
		if strings.HasSuffix(file.Path, ".ts") && !plan.IsTest(file.Path) {
			names = append(names, file.Path)
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	for i, name := range names {
		names[i] = tssyntax.Quote(name)
	}
	return strings.Join(names, ",\n"+indentation+indentation)
}

func readme(s *plan.Plan) string {
	text := s.Package.NodeJS.Readme
	if text == "" {
		text = strings.TrimSpace(description.For(description.TypeScript, s.Package.Description) + "\n\n" + s.Package.Attribution)
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return text
}

func renderPackageJSON(s *plan.Plan, dst []byte) ([]byte, error) {
	pkg, options := s.Package, &s.Package.NodeJS
	content := packageJSON{
		Name: plan.NPMName(pkg), Version: cmp.Or(s.StatedVersion(), versionPlaceholder), Description: options.PackageDescription,
		Keywords: pkg.Keywords, Homepage: pkg.Homepage, Repository: pkg.Repository, License: pkg.License,
		Scripts:          map[string]string{"build": "tsc"},
		Dependencies:     s.Dependencies(),
		DevDependencies:  map[string]string{"@types/node": nodeTypesRange, "typescript": cmp.Or(options.TypeScriptVersion, typescriptRange)},
		PeerDependencies: options.PeerDependencies, Resolutions: options.Resolutions,
		Pulumi: s.Plugin,
	}
	maps.Copy(content.DevDependencies, options.DevDependencies)
	buffer := bytes.NewBuffer(dst)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indentation)
	err := encoder.Encode(content)
	return buffer.Bytes(), err
}

package typescript

import (
	"path"
	"slices"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/folder/overlays"
	"github.com/sdkloom/sdkloom/internal/folder/takeover"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/render"
	"github.com/sdkloom/sdkloom/schema"
	"github.com/sdkloom/sdkloom/templates"
)

// Flavor is the Pulumi SDK for TypeScript and JavaScript. The zero value is ready to use.
type Flavor struct {
	// Overlays is a folder of hand-written files that are laid over the SDK, and exported with it.
	Overlays string
	// Runtime is the oldest version of Pulumi's runtime that the SDK must work with, from 3.142.0 up.
	// If it is empty, the SDK has all that Pulumi's generator gives it.
	Runtime string
}

// Name implements [gen.Flavor].
func (Flavor) Name() string { return "typescript" }

// Plan implements [gen.Flavor].
func (f Flavor) Plan(pkg *schema.Package, only *gen.Selection) (*gen.Plan, schema.Diagnostics) {
	handWritten, diagnostics := overlays.Read(f.Overlays)
	if diagnostics.HasErrors() {
		return nil, diagnostics
	}
	s := newSDK(pkg, model.Options{Runtime: f.Runtime, Only: only, HasOverlays: f.Overlays != ""}, handWritten)
	s.planReferences()
	if s.diagnostics.HasErrors() {
		return nil, s.diagnostics.Sorted()
	}
	files := layOver(s.sourceFiles(), handWritten)
	files = layOver(append(files, s.packageFiles(files)...), handWritten)
	planned := takeover.SDK{Language: takeover.TypeScript, Package: pkg, Root: ".", Planned: files, Overlays: handWritten, Review: s.review}
	return planned.Plan(), s.diagnostics.Sorted()
}

const header = "// " + gen.Header + "\n"

var templateSet = render.New(templates.FS, "typescript/*.tmpl")

// sourceFiles lists the TypeScript files. The two largest come first, so that they finish in time.
func (s *sdk) sourceFiles() []gen.File {
	var files []gen.File
	add := func(path, template string, data func(*source) any) {
		files = append(files, gen.File{Path: path + ".ts", Render: func(dst []byte) ([]byte, error) {
			f := newSource(s, path)
			view := data(f)
			return templateSet.Append(append(slices.Grow(dst, f.size), header...), template+".tmpl", view)
		}})
	}
	if s.hasTypes {
		add(inputFile, "types", func(f *source) any { return f.types(plainVariant, argsVariant) })
		add(outputFile, "types", func(f *source) any { return f.types(outputVariant) })
		add("types/index", "index", func(f *source) any { return f.typesIndex() })
	}
	files = append(files, gen.File{Path: utilitiesFile + ".ts", Render: s.renderUtilities})
	s.root.walk(func(m *module) {
		for _, r := range m.resources {
			add(r.path, "resource", func(f *source) any { return f.resource(r) })
		}
		for _, fn := range m.functions {
			add(fn.path, "function", func(f *source) any { return f.function(fn) })
		}
		if len(m.variables) > 0 {
			add(path.Join(m.dir, variablesFile), "config", func(f *source) any { return f.config(m) })
		}
		add(path.Join(m.dir, "index"), "index", func(f *source) any { return f.index(m) })
		if m.hasEnums {
			add(m.enumFile(), "enum", func(f *source) any { return f.enums(m) })
		}
	})
	return files
}

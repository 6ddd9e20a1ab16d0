package golang

import (
	"iter"
	"slices"
	"strconv"

	"github.com/sdkloom/sdkloom/gen"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/text/gocomment"
	"github.com/sdkloom/sdkloom/internal/text/gosyntax"
	"github.com/sdkloom/sdkloom/internal/text/render"
	"github.com/sdkloom/sdkloom/templates"
)

var goTemplates = render.New(templates.FS, "golang/*.tmpl")

// A file of types holds no more than this, as in Pulumi's SDK.
const typesPerFile = 500

// goFile is a file of declarations, or of aliases for them.
type goFile struct {
	home    *goPackage
	edition *edition
	name    string // without ".go"
	decls   []*decl
	// A file has the aliases of its declarations, their registration, or else their code.
	aliases, registry bool
	doc               string
}

// files lists the SDK's files. Their names do not depend on the selection.
func (p *plan) files(only *gen.Selection) []gen.File {
	var files []gen.File
	for _, f := range p.goFiles(only) {
		files = append(files, gen.File{
			Path:   p.pathOf(f),
			Render: func(dst []byte) ([]byte, error) { return p.render(dst, f) },
		})
	}
	return append(files, p.runtimeFiles(only)...)
}

func (p *plan) goFiles(only *gen.Selection) []goFile {
	var files []goFile
	for _, e := range p.editions {
		for _, pkg := range p.packages {
			for _, f := range p.packageFiles(pkg) {
				f.home, f.edition = pkg, e
				// As in Pulumi's SDK, a module whose types are all overlays is still a package.
				staysEmpty := f.doc != "" || f.name == "pulumiTypes" && only == nil
				f.decls = slices.DeleteFunc(slices.Clone(f.decls), func(d *decl) bool { return !d.isSelected(only) })
				if f.registry {
					f.decls = slices.DeleteFunc(f.decls, func(d *decl) bool { return !d.isRegisteredIn(e) })
					staysEmpty = pkg.dir == "" && len(p.options.InternalDependencies) > 0
				}
				if len(f.decls) > 0 || staysEmpty {
					files = append(files, f)
				}
			}
		}
	}
	// A package that is not a module's says what it is for, in the first of its files.
	for i := range files {
		if f := &files[i]; f.home.summary != "" && (i == 0 || files[i-1].home != f.home) {
			f.doc = gocomment.Doc("Package "+f.home.name+" "+f.home.summary, "")
		}
	}
	return files
}

func (d *decl) isSelected(only *gen.Selection) bool {
	if d.owner != nil {
		return d.owner.isSelected(only)
	}
	return d.isWritten() && (d.kind == configDecl || d.kind == resourceDecl && d.resource.IsProvider || only.Has(d.source))
}

// packageFiles divides a package's declarations among files, which have the names that Pulumi's generator gives them.
func (p *plan) packageFiles(pkg *goPackage) []goFile {
	byKind := map[declKind][]*decl{}
	for _, d := range pkg.decls {
		byKind[d.kind] = append(byKind[d.kind], d)
	}
	var files []goFile
	for i, objects := range slices.Collect(slices.Chunk(byKind[objectDecl], typesPerFile)) {
		files = append(files, goFile{name: "pulumiTypes", decls: objects})
		if i > 0 {
			files[i].name += strconv.Itoa(i)
		}
	}
	files = append(files,
		goFile{name: "pulumiEnums", decls: byKind[enumDecl]},
		goFile{name: "pulumiAliases", decls: pkg.aliases, aliases: true},
		goFile{name: "init", decls: pkg.decls, registry: true})
	if len(byKind[configDecl]) > 0 {
		files = append(files, goFile{name: "config", decls: byKind[configDecl]})
	}
	if pkg.dir == "" {
		files = append(files, goFile{name: "doc", doc: p.packageDoc()})
	}
	names := naming.NewFoldedScope("pulumiTypes")
	for _, f := range files {
		names.Take(f.name)
	}
	for _, d := range slices.Concat(byKind[resourceDecl], byKind[functionDecl]) {
		if d.isWritten() {
			files = append(files, goFile{name: names.Claim(gosyntax.File(naming.LowerFirstWord(d.ownName()))), decls: []*decl{d}})
		}
	}
	return files
}

func (p *plan) packageDoc() string {
	summary := "Package " + p.paths.rootName + " is the Pulumi SDK of the " + p.pkg.Name + " package."
	return gocomment.Doc(summary+"\n\n"+p.pkg.Description, "")
}

// block is a view and the template that prints it.
type block struct {
	template string
	view     any
}

// blocks builds the views of a file one by one. The header comes last, once the imports are known.
func (p *plan) blocks(f goFile) iter.Seq[block] {
	return func(yield func(block) bool) {
		s := &source{plan: p, edition: f.edition, home: f.home}
		if f.registry {
			if !yield(block{"registry", s.registryView(f.decls)}) {
				return
			}
			f.decls = nil
		}
		for _, d := range f.decls {
			s.module = d.module
			if f.aliases && !yield(block{"aliases", s.aliasesView(d)}) || !f.aliases && !yield(s.block(d)) {
				return
			}
		}
		header := s.header()
		header.Doc = f.doc
		yield(block{"header", header})
	}
}

func (s *source) block(d *decl) block {
	switch d.kind {
	case objectDecl:
		return block{"object", s.objectView(d)}
	case enumDecl:
		return block{"enum", s.enumView(d)}
	case resourceDecl:
		return block{"resource", s.resourceView(d)}
	case configDecl:
		return block{"variable", s.variableView(d)}
	default:
		return block{"function", s.functionView(d)}
	}
}

func (p *plan) render(dst []byte, f goFile) (_ []byte, err error) {
	start, last := len(dst), len(dst)
	for b := range p.blocks(f) {
		last = len(dst)
		if dst, err = goTemplates.Append(dst, b.template, b.view); err != nil {
			return nil, err
		}
	}
	header := slices.Clone(dst[last:])
	return slices.Insert(dst[:last], start, header...), nil
}

package plan

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/sdkloom/sdkloom/api"
	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
	"github.com/sdkloom/sdkloom/internal/model/reach"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// The keys of pins. Records keep them, so their meaning never changes.
const (
	pinName       = "name" // of a method, or of a package
	pinFile       = "file"
	pinUses       = "uses" // the ways in which an object was used, each of which has its class
	pinGet        = "get"
	pinExists     = "exists"
	pinWithResult = "with-result" // the method that returns what a lifted one hides

	// These are the roles of symbols. Each is the key of the symbol's name in its module, if that could vary.
	pinClass     = "class"
	pinArgs      = "args"
	pinPlain     = "plain"
	pinOutput    = "output"
	pinDirect    = "call"
	pinResult    = "result"
	pinAwaitable = "awaitable"

	// These hold a [fieldList].
	pinInputs    = "inputs"
	pinState     = "state"
	pinOutputs   = "outputs"
	pinVariables = "variables"

	// These are followed by what they are about.
	pinDict     = "dict."     // the role of the class beside it
	pinExported = "exported." // a role
	pinMember   = "member."   // an enum's value
)

var useWords = reach.Words{
	{Use: asArgs, Word: "args"}, {Use: asMethodArgs, Word: "method-args"}, {Use: asPlain, Word: "plain"},
	{Use: asOutput, Word: "output"}, {Use: byCall, Word: "by-call"}, {Use: byResource, Word: "by-resource"},
}

func releasedUse(d *model.Decl) reach.Use { return useWords.Parse(d.Pins[pinUses]) }

// isName reports whether a pin's value can stand in code. Records can be edited by hand.
func isName(name string) bool {
	return name != "" && name == unmangled(pysyntax.AvoidKeyword(pysyntax.Identifier(name)))
}

func isFileName(name string) bool { return isName(name) && name == naming.AvoidDevice(name) }

// options is a function's parameter that is no input, and optionsEntry marks its place in a [fieldList].
const options, optionsEntry = "opts", "(opts)"

// fieldList is a released list of properties, in the order of their parameters. An entry is a property's
// name in the schema, then "=" and its name in Python if that is not the usual one. Spaces set them off.
type fieldList string

func spellFields(fields []Field) []string {
	entries := make([]string, len(fields))
	for i, f := range fields {
		if entries[i] = url.QueryEscape(f.Property.Name); f.Name != usualFieldName(f.Property.Name) {
			entries[i] += "=" + f.Name
		}
	}
	return entries
}

// each calls visit with both names of each property. It passes over what is not valid.
func (l fieldList) each(visit func(inSchema, inPython string)) {
	for entry := range strings.FieldsSeq(string(l)) {
		if entry == optionsEntry {
			visit("", options)
			continue
		}
		escaped, name, isUnusual := strings.Cut(entry, "=")
		inSchema, err := url.QueryUnescape(escaped)
		if err != nil || inSchema == "" || isUnusual && !isName(name) {
			continue
		}
		if !isUnusual {
			name = usualFieldName(inSchema)
		}
		visit(inSchema, name)
	}
}

// names returns each released name in Python, by that in the schema. It is nil for an empty list.
func (l fieldList) names() (names map[string]string) {
	if l != "" {
		names = map[string]string{}
	}
	l.each(func(inSchema, inPython string) { names[inSchema] = inPython })
	return names
}

// order returns the names in Python, with spaces between. A property that the schema respells thus keeps its place.
func (l fieldList) order() string {
	var names []string
	l.each(func(_, inPython string) { names = append(names, inPython) })
	return strings.Join(names, " ")
}

// sorted puts new fields after the released ones, in place.
func (l fieldList) sorted(fields []Field) []Field {
	model.InReleasedOrder(fields, l.order(), func(f Field) string { return f.Name })
	return fields
}

func released(d *model.Decl, key string) fieldList { return fieldList(d.Pins[key]) }

// reserveReleased keeps the files and the exports of a package's released declarations.
func (s *SDK) reserveReleased(p *Package, decls []*model.Decl) {
	for _, d := range decls {
		s.Reserve(p.files, d, pinFile, isFileName)
		for _, key := range slices.Sorted(maps.Keys(d.Pins)) {
			if strings.HasPrefix(key, pinExported) {
				s.Reserve(p.exports, d, key, isName)
			}
		}
	}
}

// reserveClasses keeps the names of a package's released types.
func (s *SDK) reserveClasses(p *Package) {
	for _, d := range p.decls {
		switch {
		case d.Pins == nil:
		case d.Kind == model.Enum:
			s.Reserve(s.namesOf(&p.Enums), d, pinClass, isName)
		case d.Kind == model.Object:
			s.Reserve(s.namesOf(&p.Outputs), d, pinOutput, isName)
			for _, key := range []string{pinArgs, pinPlain, pinDict + pinArgs, pinDict + pinPlain} {
				s.Reserve(s.namesOf(&p.Inputs), d, key, isName)
			}
		}
	}
}

// warnOfReleasedExists speaks up if a release has the method exists, and this SDK will not. One resource speaks for all.
func (s *SDK) warnOfReleasedExists(diagnostics *schema.Diagnostics) {
	if s.Target.Has(model.Exists) {
		return
	}
	for _, p := range s.Packages {
		for _, r := range p.Resources {
			if name := r.Pins[pinExists]; r.IsCustomResource() && isName(name) {
				s.Target.WarnOfLoss(model.Exists, "a recorded release", r.Class.Name+"."+name, diagnostics)
				return
			}
		}
	}
}

// Pins returns the pins of a plan that notes its choices, for later releases to keep. It is called once.
func (s *SDK) Pins() []api.Pin {
	var ofPackages []api.Pin
	s.Root.walk(func(p *Package) {
		if p != s.Root {
			ofPackages = append(ofPackages, s.PinModule(p.key, pinName, p.Name))
		}
		if len(p.Variables) > 0 {
			ofPackages = append(ofPackages, s.PinModule(p.key, pinVariables, strings.Join(spellFields(p.Variables), " ")))
		}
		for _, r := range p.allResources {
			s.noteMembers(r)
		}
		for _, f := range p.allFunctions {
			arguments := f.Arguments()
			s.Note(f.Decl, pinInputs, strings.Join(slices.Insert(spellFields(arguments), f.OptionsPlace(arguments), optionsEntry), " "))
			s.noteFields(f.Decl, pinOutputs, ResultFields(f.Decl))
		}
		for _, c := range p.Enums.all {
			keys := c.Decl.ValueKeys()
			for i, member := range c.Members() {
				s.Note(c.Decl, pinMember+keys[i], member.Name)
			}
		}
	})
	for d := range s.OfKind(model.Object) {
		s.noteObject(d)
	}
	return append(s.Choices(), ofPackages...)
}

func (s *SDK) noteFields(d *model.Decl, key string, fields []Field) {
	if len(fields) > 0 {
		s.Note(d, key, strings.Join(spellFields(fields), " "))
	}
}

func (s *SDK) noteMembers(r *Resource) {
	noteName := func(d *model.Decl, key, name string) {
		if name != "" {
			s.Note(d, key, name)
		}
	}
	m := s.Members(r)
	s.noteFields(r.Decl, pinInputs, m.Inputs)
	s.noteFields(r.Decl, pinState, m.State)
	s.noteFields(r.Decl, pinOutputs, m.Outputs)
	noteName(r.Decl, pinGet, m.Get)
	noteName(r.Decl, pinExists, m.Exists)
	for _, method := range m.Methods {
		if method.IsWithResult {
			noteName(method.Decl, pinWithResult, method.Name)
			continue
		}
		noteName(method.Decl, pinName, method.Name)
		noteName(method.Decl, pinResult, method.Result)
		s.noteFields(method.Decl, pinInputs, method.Arguments())
		s.noteFields(method.Decl, pinOutputs, ResultFields(method.Decl))
	}
}

func (s *SDK) noteObject(d *model.Decl) {
	if words := useWords.Spell(s.objects[d.Object].use); words != "" {
		s.Note(d, pinUses, words)
		s.noteFields(d, pinOutputs, fieldsOf(d.Outputs, released(d, pinOutputs)))
	}
}

// attributeNames hands out the names of a resource's methods. It notes nothing, so that files can be rendered at once.
type attributeNames struct {
	*naming.Scope
	sdk *SDK
}

func isFreeOfRuntime(name string) bool {
	return name != "urn" && name != "id" && !isUsedByGeneratedCode(name)
}

func isMethodName(name string) bool { return isName(name) && isFreeOfRuntime(name) }

func (a attributeNames) reserve(r *Resource) {
	if r.Pins == nil {
		return
	}
	a.sdk.Reserve(a.Scope, r.Decl, pinGet, isMethodName)
	a.sdk.Reserve(a.Scope, r.Decl, pinExists, isMethodName)
	for _, d := range r.Methods {
		for _, key := range []string{pinName, pinResult, pinWithResult} {
			a.sdk.Reserve(a.Scope, d, key, isMethodName)
		}
	}
}

func (a attributeNames) claim(d *model.Decl, key, wanted string) string {
	if name := a.sdk.Reserved(a.Scope, d, key); name != "" {
		return name
	}
	return a.Find(wanted, func(name string) bool { return isFreeOfRuntime(name) && a.Take(name) })
}

package golang

import (
	"slices"
	"strings"
)

// aliasesView exports a declaration from a package that is not its home.
type aliasesView struct {
	Types, Constants []aliasView
	Functions        []forwarderView
	Deprecation      string
}

type aliasView struct{ Name, Target string }

type forwarderView struct {
	Signature signatureView
	Target    string
}

func (s *source) aliasesView(d *decl) *aliasesView {
	view := &aliasesView{Deprecation: s.deprecation(d)}
	from := s.importAlias(d.plan, importedPackage{d.home, s.edition}) + "."
	alias := func(symbol string) aliasView { return aliasView{symbol, from + d.prefixed(symbol)} }
	for _, member := range slices.Concat([]*decl{d}, d.methods) {
		types, _ := member.rolesIn(s.edition)
		for _, role := range types {
			if !strings.HasPrefix(role, private) {
				view.Types = append(view.Types, alias(member.symbol(role)))
			}
		}
	}
	for _, c := range d.constants {
		view.Constants = append(view.Constants, alias(s.constantName(c)))
	}
	_, functions := d.rolesIn(s.edition)
	for _, role := range functions {
		signature := s.signature(d, role)
		signature.Name = d.symbol(role)
		view.Functions = append(view.Functions, forwarderView{signature, alias(signature.Name).Target})
	}
	return view
}

// signature spells one of the functions of a type, a resource or a function.
func (s *source) signature(d *decl, role string) signatureView {
	view := signatureView{Arguments: "v"}
	switch d.kind {
	case resourceDecl:
		return s.resourceSignature(d, role)
	case functionDecl:
		suffix, eventual := strings.CutSuffix(role, "Output")
		f := d.forms[slices.IndexFunc(d.forms, func(f form) bool { return f.suffix == suffix })]
		view, _ = s.functionSignature(d, f, eventual)
		return view
	case enumDecl:
		view.Parameters = "v " + builtins[d.enum.Kind].plain
	default:
		view.Parameters = "v *" + s.ref(d, "Args")
	}
	view.Results = s.ref(d, "PtrInput")
	return view
}

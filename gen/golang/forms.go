package golang

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/sdkloom/sdkloom/schema"
)

// form is one signature of a function or a method. There is one, unless earlier releases had others.
type form struct {
	// suffix follows the function's name. The first form that was released has none.
	suffix string
	// The function takes its inputs as one struct, as these parameters, or not at all.
	takesArgs  bool
	positional []*schema.Property
	// It returns its whole result, only the lifted property of it, or nothing.
	returns bool
	lifted  *schema.Property
	// method is the name of a method's form on the resource.
	method string
}

// String spells the signature for a pin, such as "args result" or "(a,b) result.v".
func (f form) String() string {
	in, out := "args", "none"
	if !f.takesArgs {
		names := make([]string, len(f.positional))
		for i, property := range f.positional {
			names[i] = url.QueryEscape(property.Name)
		}
		in = "(" + strings.Join(names, ",") + ")"
	}
	if f.lifted != nil {
		out = "result." + url.QueryEscape(f.lifted.Name)
	} else if f.returns {
		out = "result"
	}
	return in + " " + out
}

// parseForm reverses [form.String]. It fails if the function no longer has what the form needs.
func (d *decl) parseForm(text string) (f form, ok bool) {
	find := func(r *record, escaped string) *schema.Property {
		if r != nil {
			for _, property := range r.properties {
				if url.QueryEscape(property.Name) == escaped {
					return property
				}
			}
		}
		return nil
	}
	in, out, _ := strings.Cut(text, " ")
	f.takesArgs, f.returns = in == "args", out != "none"
	if names := strings.Trim(in, "()"); !f.takesArgs && names != "" {
		for name := range strings.SplitSeq(names, ",") {
			f.positional = append(f.positional, find(d.inputs, name))
		}
	}
	if name, lifted := strings.CutPrefix(out, "result."); lifted {
		f.lifted = find(d.outputs, name)
	}
	current := d.currentForm()
	return f, (current.takesArgs || !f.takesArgs) && (current.returns || !f.returns) &&
		(f.positional == nil || current.positional != nil) && (f.lifted == nil || d.kind == methodDecl && !d.returnsPlain()) &&
		!slices.Contains(f.positional, nil) && f.String() == text
}

func (d *decl) currentForm() form {
	f := form{returns: d.outputs != nil || d.returnsValue()}
	if d.kind == functionDecl && len(d.function.Positional) > 0 {
		f.positional = d.function.Positional
	} else {
		f.takesArgs = d.inputs != nil
	}
	if d.kind == methodDecl && d.plan.options.LiftSingleValueMethodReturns &&
		!d.returnsPlain() && d.outputs != nil && len(d.outputs.properties) == 1 {
		f.lifted = d.outputs.properties[0]
	}
	return f
}

func (p *plan) chooseForms() {
	for _, d := range p.decls {
		if d.function != nil {
			d.chooseForms()
		}
	}
}

func (d *decl) chooseForms() {
	for _, key := range slices.Sorted(maps.Keys(d.pins)) {
		if suffix, ok := strings.CutPrefix(key, pinForm); ok && formSuffix.MatchString(suffix) {
			if f, ok := d.parseForm(d.pins[key]); ok {
				f.suffix = suffix
				d.forms = append(d.forms, f)
			}
		}
	}
	current := d.currentForm()
	if slices.ContainsFunc(d.forms, func(f form) bool { return f.String() == current.String() }) {
		return
	}
	word := "WithArgs"
	if slices.ContainsFunc(d.forms, func(f form) bool {
		return f.takesArgs == current.takesArgs && slices.Equal(f.positional, current.positional)
	}) {
		word = "WithResult"
	}
	for n := 1; slices.ContainsFunc(d.forms, func(f form) bool { return f.suffix == current.suffix }); n++ {
		if current.suffix = word; n > 1 {
			current.suffix += strconv.Itoa(n)
		}
	}
	d.forms = append(d.forms, current)
}

// hasOutputForm reports whether a function also comes in a form that takes inputs and returns an output.
func (d *decl) hasOutputForm() bool {
	// Today Pulumi's generator writes that form even with disableFunctionOutputVersions, which only limits
	// variants. The option has its old meaning in a schema that asks for the API of that time.
	disabled := d.plan.options.DisableFunctionOutputVersions && d.plan.options.GenerateResourcePtrTypes
	return d.kind == functionDecl && (d.outputs != nil || d.returnsValue()) && (!disabled || d.function.OutputOnly)
}

// hasDirectForm reports whether a function comes in the form that waits for its result.
func (d *decl) hasDirectForm() bool { return !d.function.OutputOnly || !d.hasOutputForm() }

// hidesResult reports whether no form of a method shows its result's types.
func (d *decl) hidesResult() bool {
	return !slices.ContainsFunc(d.forms, func(f form) bool { return f.returns && f.lifted == nil })
}

// argsRoles returns the roles of the structs that hold the plain inputs, and those that take outputs.
func (d *decl) argsRoles() (plain, eventual string) {
	switch {
	case d.kind == methodDecl:
		return private + "Args", "Args"
	case len(d.function.Positional) > 0:
		return private + "Args", private + "OutputArgs"
	default:
		return "Args", "OutputArgs"
	}
}

func (d *decl) functionRoles() (types, functions []string) {
	if d.inputs != nil {
		plain, eventual := d.argsRoles()
		types = append(types, plain)
		if d.kind == methodDecl || d.hasOutputForm() {
			types = append(types, eventual)
		}
	}
	if d.outputs != nil {
		types = append(types, d.valueRole())
	}
	for _, f := range d.forms {
		if d.kind == functionDecl && (d.hasDirectForm() || !f.returns) {
			functions = append(functions, f.suffix)
		}
		if d.hasOutputForm() && f.returns {
			functions = append(functions, f.suffix+"Output")
		}
	}
	return types, functions
}

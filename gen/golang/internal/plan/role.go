package plan

import (
	"cmp"
	"go/token"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/model/naming"
)

// Role tells apart the package-level symbols of a declaration, and says how each name is made from its stem.
type Role struct {
	// word follows the stem, unless it is a verb.
	word       string
	isVerb     bool
	Unexported bool
	// ofCollection marks the types of an Array or Map variant.
	ofCollection bool
}

// The roles that depend on no variant and no form.
var (
	// RoleItself is the type or the function that has the bare stem for a name.
	RoleItself     = Role{}
	RoleNew        = Role{word: "New", isVerb: true}
	RoleGet        = Role{word: "Get", isVerb: true}
	RoleExists     = Role{word: "Exists"}
	RoleArgs       = Role{word: "Args"}
	roleOutputArgs = Role{word: "OutputArgs"}
	RoleState      = Role{word: "State"}
	RoleResult     = Role{word: "Result"}
	// RolePointerFunc is the function that makes a PtrInput, and RolePointerType the type that it returns.
	RolePointerFunc = Role{word: "Ptr"}
	RolePointerType = Role{word: "PtrType", Unexported: true}
)

// Hidden returns the role of the unexported symbol with the same word.
func (r Role) Hidden() Role {
	r.Unexported = true
	return r
}

func (r Role) spell(stem string) string {
	switch {
	case r.isVerb:
		return r.word + stem
	case r.Unexported:
		if stem = naming.LowerFirstWord(stem); token.IsExported(stem) {
			stem = "x" + stem
		}
	}
	return stem + r.word
}

// inPins is the word that the pins of a release have for an exported role.
func (r Role) inPins() string { return cmp.Or(r.word, ".") }

// CollectionRole is the slice or map type of an Array or Map variant.
func CollectionRole(w Wrapping) Role { return Role{word: string(w), ofCollection: true} }

// InputRole is the Input interface of a variant.
func InputRole(w Wrapping) Role {
	return Role{word: string(w) + "Input", ofCollection: w.IsCollection()}
}

// OutputRole is the Output type of a variant.
func (d *Decl) OutputRole(w Wrapping) Role {
	r := d.ValueRole()
	r.word, r.ofCollection = r.word+string(w)+"Output", w.IsCollection()
	return r
}

// ValueRole is the type whose variants the declaration has.
func (d *Decl) ValueRole() Role {
	switch {
	case d.Call == nil:
		return RoleItself
	case d.hidesResult():
		return RoleResult.Hidden()
	default:
		return RoleResult
	}
}

// RolesIn lists the types and the functions that the declaration has in an edition.
func (d *Decl) RolesIn(e *Edition) (types, functions []Role) {
	switch d.Kind {
	case model.Object:
		types = append(make([]Role, 0, 2+3*len(d.Variants)+1), RoleItself)
		if d.HasInput(Bare) {
			types = append(types, RoleArgs)
		}
	case model.Enum:
		types = []Role{RoleItself}
	case model.Resource:
		types, functions = []Role{RoleItself, RoleArgs, RoleArgs.Hidden()}, []Role{RoleNew}
		if d.IsCustomResource() {
			types, functions = append(types, RoleState, RoleState.Hidden()), append(functions, RoleGet)
		}
		if d.HasExists() {
			functions = append(functions, RoleExists)
		}
	case model.Function, model.Method:
		types, functions = d.functionRoles()
	case model.Variable:
		functions = []Role{RoleItself}
	}
	for _, v := range d.Variants {
		if !e.Declares(d, v) {
			continue
		}
		types = append(types, d.OutputRole(v.Wrapping))
		switch {
		case !v.Input || e.Generic:
			continue
		case v.Wrapping.IsCollection():
			types = append(types, CollectionRole(v.Wrapping))
		case v.Wrapping == AsPointer && d.Kind != model.Resource:
			types, functions = append(types, RolePointerType), append(functions, RolePointerFunc)
		}
		types = append(types, InputRole(v.Wrapping))
	}
	return types, functions
}

// allRoles lists the roles of every edition. The generic edition has none that the classic one lacks.
func (d *Decl) allRoles() []Role {
	types, functions := d.RolesIn(d.plan.Editions[0])
	return append(types, functions...)
}

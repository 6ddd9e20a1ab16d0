package plan

import (
	"strings"
	"sync"

	"github.com/sdkloom/sdkloom/internal/model"
	"github.com/sdkloom/sdkloom/internal/text/pysyntax"
	"github.com/sdkloom/sdkloom/schema"
)

// AnyType is the annotation of a value that may be anything.
const AnyType = "_typing.Any"

var primitives = [schema.KindArray]string{
	schema.KindAny: AnyType, schema.KindJSON: AnyType,
	schema.KindBool: "_builtins.bool", schema.KindInt: "_builtins.int", schema.KindNumber: "_builtins.float", schema.KindString: "_builtins.str",
	schema.KindAsset: "_typing.Union[pulumi.Asset, pulumi.Archive]", schema.KindArchive: "pulumi.Archive",
}

// spelling writes annotations for one sort of place.
//
// A named type is quoted and has its whole path, as in 'pulumi_shop.outputs.Cart'. So a file imports only
// the top package, and a class is loaded when the runtime or a tool reads the annotation.
type spelling struct {
	*SDK
	role Role
	form objectForm
	// hasLiterals spells a constant as its value.
	hasLiterals bool
	depth       int
}

// deepest is the nesting from which a type is Any. Python's parser refuses 200 brackets, and its module typing recurses.
const deepest = 16

// objectForm says what stands for an object among inputs.
type objectForm uint8

const (
	asClass objectForm = iota
	asDict
	// asAnyForm is the class, a dict, or the output of another resource.
	asAnyForm
)

func isAnything(t *schema.Type) bool { return t.Kind == schema.KindAny || t.Kind == schema.KindJSON }

// wraps reports whether a value of the type may be an output.
func (s spelling) wraps(t *schema.Type) bool {
	return s.role == ArgsClass && !t.Plain && !isAnything(t)
}

// wrapper is what stands around a property's type.
type wrapper struct {
	before, after string
	// primitives holds the whole annotation for each kind that has no parts, as most properties are of those.
	primitives [schema.KindArray]string
}

func newWrapper(before string) *wrapper {
	w := &wrapper{before: before, after: strings.Repeat("]", strings.Count(before, "["))}
	for kind, primitive := range primitives {
		w.primitives[kind] = w.before + primitive + w.after
	}
	return w
}

var (
	unwrapped           = newWrapper("")
	optionalValue       = newWrapper("_typing.Optional[")
	requiredInput       = newWrapper("pulumi.Input[")
	optionalInsideInput = newWrapper("pulumi.Input[_typing.Optional[")
	optionalAroundInput = newWrapper("_typing.Optional[pulumi.Input[")
)

func (s spelling) wrapper(t *schema.Type, optional bool) *wrapper {
	switch wraps := s.wraps(t); {
	case wraps && optional && s.hasOptionalInsideInput:
		return optionalInsideInput
	case wraps && optional:
		return optionalAroundInput
	case wraps:
		return requiredInput
	case optional:
		return optionalValue
	}
	return unwrapped
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (s spelling) property(p *schema.Property, optional bool) string {
	w := s.wrapper(p.Type, optional)
	if _, isFloat := p.Const.(float64); s.hasLiterals && p.Const != nil && !isFloat && p.Type.Kind.IsPrimitive() {
		return w.before + "_typing.Literal[" + pysyntax.Literal(p.Const) + "]" + w.after
	}
	if p.Type.Kind < schema.KindArray {
		return w.primitives[p.Type.Kind]
	}
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	*buffer = append(s.appendBare(append((*buffer)[:0], w.before...), p.Type), w.after...)
	return string(*buffer)
}

func (s spelling) appendType(dst []byte, t *schema.Type) []byte {
	if s.wraps(t) {
		return append(s.appendBare(append(dst, "pulumi.Input["...), t), ']')
	}
	return s.appendBare(dst, t)
}

// appendBare leaves out the Input around the type itself.
func (s spelling) appendBare(dst []byte, t *schema.Type) []byte {
	if s.depth++; s.depth > deepest {
		return append(dst, AnyType...)
	}
	switch t.Kind {
	case schema.KindArray:
		return append(s.appendType(append(dst, "_typing.Sequence["...), t.Elem), ']')
	case schema.KindMap:
		return append(s.appendType(append(dst, "_typing.Mapping[_builtins.str, "...), t.Elem), ']')
	case schema.KindUnion:
		return s.appendUnion(dst, t)
	case schema.KindObject:
		return s.appendObject(dst, t.Object)
	case schema.KindEnum:
		// Python has no enums of booleans.
		if c := s.owner(&t.Enum.Decl).enums[t.Enum]; c != nil && t.Enum.Kind != schema.KindBool {
			return appendReference(dst, c.In.In.Path, c.Exported)
		}
		return append(dst, primitives[t.Enum.Kind]...)
	case schema.KindResource:
		if class := s.resourceClass(t.Resource); class != "" {
			return append(dst, class...)
		} else if t.Resource.IsProvider {
			return append(dst, "pulumi.ProviderResource"...)
		}
		return append(dst, "pulumi.Resource"...)
	default:
		return append(dst, primitives[t.Kind]...)
	}
}

func (s spelling) appendUnion(dst []byte, t *schema.Type) []byte {
	if s.role == OutputClass && !s.runtimeTellsApart(t.Union) {
		return append(dst, primitives[standInKind(t.Union)]...)
	}
	dst = append(dst, "_typing.Union["...)
	for i, member := range t.Union.Members {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		if t.Plain {
			dst = s.appendType(dst, member)
		} else {
			dst = s.appendBare(dst, member)
		}
	}
	return append(dst, ']')
}

func (s spelling) appendObject(dst []byte, decl *schema.Object) []byte {
	owner := s.owner(&decl.Decl)
	o, isExternal := owner.objects[decl], owner != s.SDK
	// Another package's SDK may be of Pulumi's generator at any age, so only its classes are named.
	input := o.input(s.role == ArgsClass || isExternal)
	switch {
	case s.role == OutputClass && o.output != nil:
		return appendOutput(dst, o.output)
	case s.role == OutputClass, input == nil:
		return append(dst, AnyType...)
	}
	home, hasDict := input.In.In.Path, input.Dict.Name != "" && !isExternal
	switch {
	case s.form == asDict && hasDict:
		return appendReference(dst, home, input.Dict.Exported)
	case s.form != asAnyForm:
		return appendReference(dst, home, input.Exported)
	case !hasDict:
		return append(appendReference(append(dst, "pulumi.InputType["...), home, input.Exported), ']')
	}
	dst = appendReference(append(dst, "_typing.Union["...), home, input.Exported)
	dst = appendReference(append(dst, ", "...), home, input.Dict.Exported)
	if o.output != nil {
		dst = appendOutput(append(dst, ", "...), o.output)
	}
	return append(dst, ']')
}

func appendOutput(dst []byte, c *Class) []byte {
	return appendReference(dst, c.In.In.Path, OutputsModule, c.Name)
}

func appendReference(dst []byte, path string, names ...string) []byte {
	dst = append(append(dst, '\''), path...)
	for _, name := range names {
		dst = append(append(dst, '.'), name...)
	}
	return append(dst, '\'')
}

// resourceClass returns the annotation of a resource, or "" if no module exports its class.
func (s *SDK) resourceClass(decl *schema.Resource) string {
	if model.IsRuntime(decl.Package) && !decl.IsProvider {
		return "pulumi." + decl.Name()
	}
	if r := s.owner(&decl.Decl).resources[decl]; r != nil && !model.IsRuntime(decl.Package) {
		return string(appendReference(nil, r.In.Path, r.Class.Exported))
	}
	return ""
}

// UntranslatedType returns the class that a value has as it comes off the wire, or [AnyType] if that varies.
func UntranslatedType(t *schema.Type) string {
	switch {
	case t.Kind.IsPrimitive():
		return primitives[t.Kind]
	case t.Kind == schema.KindEnum:
		return primitives[t.Enum.Kind]
	case t.Kind == schema.KindArray:
		return "_builtins.list"
	case t.Kind == schema.KindMap, t.Kind == schema.KindObject:
		return "_builtins.dict"
	}
	return AnyType
}

// EnumBase returns the class of an enum's values.
func EnumBase(enum *schema.Enum) string { return primitives[enum.Kind] }

package randschema

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	nouns = strings.Fields("Shelf Crate Lamp Rope Gate Tile DNSZone Ec2Host")
	words = strings.Fields("size label color owner tags name value kind ipV4 maxRetries HTTPPort snake_case type")

	// affixes are what generators put around a name; % stands for the name.
	affixes = strings.Fields(`% % %Args %Input %Output %Ptr %Array %Map %State %Result %Type %Enum %PtrInput %PtrOutput
		%ArrayInput %ArrayOutput %MapOutput %ArrayArray %ArrayMap %OutputArgs %ResultOutput %TypeArgs %Resource %Exists
		Get% Get%Args Get%Result Lookup% Lookup%Result New% Provider%`)

	keywords = strings.Fields(`break case chan const continue default defer else fallthrough for func go goto if import interface
		map package range return select struct switch type var any append bool byte error false float64 int iota len make new nil
		panic string true init main`)
	// generated holds names that Go SDKs use for members, variables, imports, files and folders.
	generated = strings.Fields(`elementType elem index mapIndex apply applyT applyTWithContext outputState toOutput untyped defaults
		customResourceState resourceState providerResourceState getProvider URN ID Id Urn pulumiResourceName pulumiResourceType
		toStringOutput toStringPtrOutput ctx args opts err resource state rv o v i e in tmp val d secrets aliases
		pulumi pulumix reflect context errors fmt internal internals semver config utilities module pkg x doc provider
		providerArgs newProvider pulumiTypes pulumiTypes1 pulumiEnums pulumiUtilities pkgVersion sdkVersion get lookup tls random`)
	// special holds names that Go, or a file system, treats specially.
	special = strings.Fields(`a_test a_linux a_arm64 a_windows_amd64 a_js test vendor testdata documentation aux con nul com1 LPT1
		_a .a a. a.go a..b -a _ __ - C v2 go.mod a-b a_b a.b aB Ab AB a/b`)
	// firstRunes may start a name in a token, where the rest must be ASCII.
	firstRunes = []string{"é", "É", "名", "ß", "ı", "ǅ", "K", "$", "@", "*", " ", "\"", "`", "\\", "%", "~", "🙂"}
	// anyText may only name a property or an enum's member.
	anyText = []string{
		"1st", "2", "@type", "$ref", "a b", "a,b", "a:b", "a\"b", "a`b", "a\\b", "a\nb", "a\tb", "*", "+", "<=", "*/", "%s", "{{.}}",
		"名前", "épaisseur", "Épaisseur", "e\u0301", "٣", "x²", "🙂", "a\u200bb", "\ufeffa", "a\x00b", "a[0]", "a[*].b",
	}
	hostileText = []string{
		"", " ", "\n", "\n\n", "\r", "\r\n", "\t", "\x00", "\ufeff", "\u2028", "\u0085", "\x1b[0m", "\f", "*/", "/*", "//", "`", "```", "\"", "\\",
		"''", "``", "%d", "{{.}}", "${x}", "名前", "+build ignore", "\n+build ignore\n", "go:embed x", "\n//go:build ignore\n", "line x.go:1",
		"\nvar " + Injected + " = 1\n", "*/ var " + Injected + " = 1 /*", "\"; var " + Injected + " = \"", "\n# Heading\n", "\nA Heading\n\n", "\n- item\n",
		"\n  * item\n    more\n", "\n1. first\n2) second\n", "\n    indented\n", "\n\tcode {\n}\n", "\n```go\nx := `a`\n\n\n```\n", "\n```\nopen",
		"[link](https://example.com)", "\n[ref]: https://example.com\n", "\n> quote\n", "\n| a | b |\n|---|---|\n", "Deprecated: ", "trailing  ",
		"{{% examples %}}", "{{% example %}}", "{{% /examples %}}", "<!--Start PulumiCodeChooser -->", "<!--End PulumiCodeChooser -->",
		`<span pulumi-lang-go="a&#10;b">c</span>`, "<span pulumi-lang-go=\"", "plain words",
	}
)

// Injected is the name that hostile text declares if it ever becomes code.
const Injected = "Injected"

func mapFirst(s string, change func(rune) rune) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(change(first)) + s[size:]
}

func lowerFirst(s string) string { return mapFirst(s, unicode.ToLower) }
func upperFirst(s string) string { return mapFirst(s, unicode.ToUpper) }

func keepASCIIWord(r rune) rune {
	if r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
		return r
	}
	return -1
}

// collision derives a name from one in use, as a generator would.
func (g *generator) collision() string {
	base := pick(g, slices.Concat(g.names, g.names, []string{"Provider"})...)
	return strings.Replace(pick(g, affixes...), "%", upperFirst(strings.Map(keepASCIIWord, base)), 1)
}

// hostileWord returns a name that a token can hold, or "" to leave the choice to the caller.
func (g *generator) hostileWord() string {
	switch {
	case g.attacks("keywords", 5):
		return pick(g, keywords...)
	case g.attacks("generated names", 3):
		return pick(g, generated...)
	case g.attacks("special names", 4):
		return pick(g, special...)
	case g.attacks("odd first letters", 6):
		return pick(g, firstRunes...) + pick(g, "", "a", "Shelf")
	case g.attacks("long names", 30):
		return strings.Repeat("Long", 70)
	}
	return ""
}

func (g *generator) typeName() string {
	name := g.hostileWord()
	switch {
	case name != "":
		name = pick(g, name, upperFirst(name))
	case g.uses("collisions", 2) || g.attacks("more collisions", 2):
		name = g.collision()
	default:
		name = pick(g, nouns...)
	}
	if name == "" || unicode.IsDigit(rune(name[0])) {
		name = "N" + name
	}
	if g.uses("lower-case types", 6) {
		name = lowerFirst(name)
	}
	g.names = append(g.names, name)
	return name
}

func (g *generator) functionName() string {
	prefix, name := pick(g, "get", "get", "get", "list", "lookup", ""), g.typeName()
	if prefix == "" {
		return lowerFirst(name)
	}
	if len(g.resources) > 0 && g.oneIn(3) {
		token := pick(g, g.resources...).token
		name = token[strings.LastIndexByte(token, ':')+1:]
	}
	return prefix + upperFirst(strings.Map(keepASCIIWord, name))
}

func (g *generator) methodName() string {
	if name := strings.Map(keepASCIIWord, g.propertyName()); g.hostile && name != "" {
		return name
	}
	return pick(g, "open", "getConfig", "rotate")
}

// propertyName has no comma, since the Go SDK refuses what its runtime cannot send.
func (g *generator) propertyName() string {
	return strings.ReplaceAll(g.anyPropertyName(), ",", ";")
}

func (g *generator) anyPropertyName() string {
	name := g.hostileWord()
	switch {
	case g.attacks("any text as a name", 4):
		return pick(g, anyText...)
	case g.attacks("conversion names", 6):
		return "to" + g.collision() + pick(g, "Output", "PtrOutput", "OutputWithContext")
	case name == "pulumi": // The format reserves it.
		return "Pulumi"
	case name != "":
		return name
	case g.attacks("other spellings", 3):
		word := pick(g, words...)
		return pick(g, upperFirst(word), "_"+word, word+"_", "get"+upperFirst(word), strings.ToUpper(word))
	}
	return pick(g, words...)
}

func (g *generator) memberName() string {
	if g.attacks("members like variants", 2) {
		return pick(g, "Input", "Output", "Ptr", "PtrInput", "Array", "Map", "Args")
	}
	return upperFirst(g.propertyName())
}

func (g *generator) moduleName() string {
	if name := g.hostileWord(); name != "" {
		return pick(g, name, name, "store/"+strings.Map(keepASCIIWord, name)+"a", name+"/v1")
	}
	if g.attacks("odd modules", 2) {
		return pick(g, "", "..", "../../up", "/abs", "a//b", "a/", ".", "Store", "STORE/v1", "store/3d", "store/internal", "internal/a",
			"vendor/a", "index/a", "Index", "config/a", "x/store", "provider.go", "pulumi-plugin.json", g.pkg)
	}
	return pick(g, "store", "yard", "store/v1", "yard/v1", "deep/er/still", "camelCase", "apps.k8s.io/v1", "config")
}

func (g *generator) packageName() string {
	if g.attacks("odd package names", 2) {
		return pick(g, "main", "internal", "go", "type", "init", "fmt", "context", "config", "x", "string", "vendor", "aux", "a-", "a_test", "My-Pkg", "a-1")
	}
	return pick(g, "shop", "shop", "shop", "my-shop")
}

// goPackageName returns a value for an option that names a Go package.
func (g *generator) goPackageName(usual string) string {
	if g.hostile && g.oneIn(2) {
		return pick(g, "store", "config", "x", "pulumi", "reflect", "errors", "args", "internal", "string", "Shelf")
	}
	return usual
}

func (g *generator) stringValue() string {
	if g.attacks("hostile values", 2) {
		return pick(g, pick(g, anyText...), pick(g, hostileText...), g.hostileWord())
	}
	return pick(g, "small", "Large", "extra-large", "v1.2", "on_demand")
}

func (g *generator) text() string {
	if !g.hostile {
		return "Some words."
	}
	var text strings.Builder
	for range 1 + g.IntN(6) {
		text.WriteString(pick(g, hostileText...))
	}
	return text.String()
}

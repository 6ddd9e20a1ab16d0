package guard

// Go is the language of listings and pins that name none, as all of those in records of format 1 do.
const Go = ""

// The other languages. The guard knows .NET and Java from the schema alone.
const (
	TypeScript = "typescript"
	Python     = "python"
	DotNet     = "dotnet"
	Java       = "java"
)

// Languages holds them all, in the order in which they are compared and named.
var Languages = []string{Go, TypeScript, Python, DotNet, Java}

const goName = "go"

// LanguageName returns a language as records and messages spell it.
func LanguageName(language string) string {
	if language == Go {
		return goName
	}
	return language
}

// LanguageNamed is the inverse of [LanguageName].
func LanguageNamed(name string) string {
	if name == goName {
		return Go
	}
	return name
}

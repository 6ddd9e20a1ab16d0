package report

import (
	"regexp"
	"strings"

	"github.com/sdkloom/sdkloom/api"
)

// names knows what a changelog calls each declaration of two releases, and where it puts each type.
type names struct {
	// short is by token. Tokens that would share a short name keep their own.
	short map[string]string
	// users holds the declarations whose properties refer to each type, by its token.
	users map[string]map[api.Origin]bool
}

var quoted = regexp.MustCompile(quotedText)

func newNames(listings ...*api.Listing) names {
	n := names{short: map[string]string{}, users: map[string]map[api.Origin]bool{}}
	holders := map[api.Origin]string{} // the token that has a short name, by kind and name
	for _, listing := range listings {
		for _, fact := range listing.Facts {
			declaration := api.Origin{Kind: fact.Origin.Kind, Token: fact.Origin.Token}
			if fact.Key == "declared" && n.short[declaration.Token] == "" {
				name := api.Origin{Kind: declaration.Kind, Token: shorten(declaration.Token)}
				if holder, isTaken := holders[name]; isTaken {
					n.short[holder], n.short[declaration.Token] = holder, declaration.Token
				} else {
					holders[name], n.short[declaration.Token] = declaration.Token, name.Token
				}
			}
			if strings.HasSuffix(fact.Key, ".type") && strings.Contains(fact.Value, `"`) {
				n.noteUses(declaration, fact.Value)
			}
		}
	}
	return n
}

func (n names) noteUses(user api.Origin, schemaType string) {
	for _, text := range quoted.FindAllString(schemaType, -1) {
		token := unquote(text)
		if n.users[token] == nil {
			n.users[token] = map[api.Origin]bool{}
		}
		n.users[token][user] = true
	}
}

// shorten returns "batch.JobQueue" for "aws:batch/jobQueue:JobQueue", and "Server" for "p:index:Server".
func shorten(token string) string {
	parts := strings.Split(token, ":")
	if len(parts) != 3 {
		return token
	}
	module, name := parts[1], parts[2]
	name, method, isMethod := strings.Cut(name, "/")
	if strings.HasPrefix(token, "pulumi:providers:") {
		module, name = "", "Provider"
	}
	if at := strings.LastIndexByte(module, '/'); at >= 0 && strings.EqualFold(module[at+1:], name) {
		module = module[:at]
	}
	if isMethod {
		name += "." + method
	}
	if module == "index" || module == "" {
		return name
	}
	return module + "." + name
}

// of returns the short name of a token, and any other text as it is.
func (n names) of(text string) string {
	if short := n.short[text]; short != "" {
		return short
	}
	return text
}

// owner returns the one resource that uses a type, at any depth, or else the one function.
func (n names) owner(token string) (owner api.Origin, ok bool) {
	byKind, seen := map[string][]api.Origin{}, map[api.Origin]bool{}
	var visit func(token string)
	visit = func(token string) {
		for user := range n.users[token] {
			if seen[user] {
				continue
			}
			if seen[user] = true; user.Kind == "type" {
				visit(user.Token)
			} else {
				byKind[user.Kind] = append(byKind[user.Kind], user)
			}
		}
	}
	visit(token)
	for _, kind := range []string{"resource", "function"} {
		if users := byKind[kind]; len(users) > 0 {
			return users[0], len(users) == 1
		}
	}
	return owner, false
}

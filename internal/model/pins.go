package model

import "github.com/sdkloom/sdkloom/api"

type pinOwner struct{ kind, token string }

// pinSet holds the latest value of each pin, by its key.
type pinSet map[pinOwner]map[string]string

func newPinSet(pins []api.Pin, language Language) pinSet {
	set := pinSet{}
	for _, pin := range pins {
		if pin.Language != language.inRecords() {
			continue
		}
		owner := pinOwner{pin.Kind, pin.Token}
		if set[owner] == nil {
			set[owner] = map[string]string{}
		}
		set[owner][pin.Key] = pin.Value
	}
	return set
}

// modulePins is the kind of the pins that are about a whole module.
const modulePins = "module"

// ModulePins returns what earlier releases chose for the module that the flavor knows by a name.
func (s *SDK) ModulePins(name string) map[string]string { return s.pins[pinOwner{modulePins, name}] }

// PinModule returns a choice for later releases to find in [SDK.ModulePins].
func (s *SDK) PinModule(name, key, value string) api.Pin {
	return api.Pin{Language: s.options.Language.inRecords(), Kind: modulePins, Token: name, Key: key, Value: value}
}

// Pin returns a choice for later releases to find in [Decl.Pins].
func (s *SDK) Pin(d *Decl, key, value string) api.Pin {
	return api.Pin{Language: s.options.Language.inRecords(), Kind: d.Kind.String(), Token: d.Token, Key: key, Value: value}
}

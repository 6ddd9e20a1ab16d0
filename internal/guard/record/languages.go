package record

import (
	"maps"
	"slices"

	"github.com/sdkloom/sdkloom/internal/guard"
)

// Summary is what a record's header tells a comparison.
type Summary struct {
	Runtime   Runtime
	Languages []string
}

// ParseSummary reads the header of the record in data.
func ParseSummary(path string, data []byte) (Summary, error) {
	f, err := decode(path, data, headerOnly)
	if err != nil {
		return Summary{}, err
	}
	return Summary{f.madeWith(), f.languages()}, nil
}

func (h *header) languages() []string { return guard.InOrder(slices.Collect(maps.Keys(h.sdks))) }

// Languages returns those in which a release is recorded.
func (s *Store) Languages(version guard.Version) ([]string, error) {
	f, err := s.pinsOf(version)
	if err != nil {
		return nil, err
	}
	return f.languages(), nil
}

// pinsOf returns a record without its facts and symbols. Each language asks for the same ones.
func (s *Store) pinsOf(version guard.Version) (f *file, err error) {
	if f = s.pinFiles[version]; f == nil {
		if f, err = s.load(version, pinsOnly); err == nil {
			s.pinFiles[version] = f
		}
	}
	return f, err
}

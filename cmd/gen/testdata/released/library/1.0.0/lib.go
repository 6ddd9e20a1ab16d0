package lib

const Limit = 10

type Config struct {
	Port int `json:"port"`
	Host string
}

func (Config) Check() error { return nil }

type Store interface {
	Get(key string) string
}

type Old struct{ Name string }

func Open(path string) *Config { return nil }

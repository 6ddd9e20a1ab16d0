package lib

const Limit = 20

type Config struct {
	Port uint `json:"port"`
}

type Store interface {
	Get(key string) string
	Put(key string)
}

func Open(path string, mode int) *Config { return nil }

func Close() {}

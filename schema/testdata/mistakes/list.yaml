[name, p]

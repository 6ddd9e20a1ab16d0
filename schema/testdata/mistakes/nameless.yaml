description: It has no name.
resources: {p:index:A: {}}

attributes:
  shapes_server.size: {integer: true}
  shapes_server.name_prefix: {conflictsWith: [name]}

attributes:
  sample_server.size: {integer: true}
  sample_server.name_prefix: {conflictsWith: [name]}

name: data
description: Move this server's data to another host, or erase it
subcommands:
  - name: export
    description: Download everything that the bot holds for this server
    access: gm
    privately: true
    examples: [/data export]
  - name: import
    description: Load a file from /data export into a server that has no data yet
    access: gm
    options:
      - {name: file, description: The file from /data export, type: file, max: 10000000, required: true}
    examples: ["/data import file:server.barnstormer"]
  - name: delete
    description: Erase your data for good, after asking; a GM can erase a member's or the server's
    access: anyone
    privately: true
    options:
      - {name: member, description: Whose; your own if left out, type: member}
      - {name: server, description: Erase everything on this server, type: boolean}
    examples: [/data delete, "/data delete member:@bob", "/data delete server:true"]

name: log
description: See who changed what
access: anyone
privately: true
examples: [/log]

"""The `shx` command. It uses files, processes and sockets, so the browser's wheel leaves it out."""

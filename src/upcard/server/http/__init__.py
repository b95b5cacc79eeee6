"""What every route stands on: the socket, the page's files, headers, limits and faults."""

"""Terms, the one Problem that they make of a table, and its Solution."""

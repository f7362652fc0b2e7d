"""The conversation with the table. Pure: readings and the time go in, lines and events come out."""

"""The conversation with the table. Pure: what is heard and the time go in, lines and events come out."""

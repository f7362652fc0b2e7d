"""Speech recognisers, behind one protocol and one registry."""

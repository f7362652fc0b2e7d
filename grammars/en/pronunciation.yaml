# Patterns and their replacements, for what the host's voice would read wrongly.
'\bDr\b\.?': Doctor
'\bMrs\b\.?': Missus
'\bMs\b\.?': Miz
'\bMr\b\.?': Mister
'\b[Ll]ead(?= pip)': led
'\+': " and "

"""The states of the conversation. Each owns its data, its answers, its deadline and its parting words."""

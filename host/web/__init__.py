"""The table screen and the phones, served from the host's own process, and the recap page."""

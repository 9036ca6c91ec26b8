"""Planning and PreFlight: what a request is about, which jobs it needs, and what would stop them."""

"""A request and the ways to answer it, the error boundary, and sending in the background."""

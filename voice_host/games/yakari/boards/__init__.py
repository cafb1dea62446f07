"""Reading boards from users' files, and drawing them."""

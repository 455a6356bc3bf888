"""Par, chosen deals and reviews: what the solver owes, and what it found."""

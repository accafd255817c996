"""Tools that build files in the checkout. They are left out of the wheel."""

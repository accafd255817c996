"""The effects of the Basic Rules. A module in any of these folders is found without a list."""

"""What stands between the network and the pages: the content policy, and limits."""
